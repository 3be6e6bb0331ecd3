package gridlab;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;

/** An array, a list or a string whose cells are drawn, as the tape last heard of it. */
final class Row {
    /** Cells and rows past this many are not watched. */
    static final int MAX = 2048;
    /** An array that is longer than this is compared only after a library had it. */
    private static final int SHORT = 64;
    private static final Map<Object, Row> ALL = new IdentityHashMap<>();
    private static int count;

    final int id = ++count;
    private final Object memory;
    private Object seen;
    private boolean suspect = true;
    /** Where a queue starts in its memory, so that its cells keep their identity as its front moves. */
    private int front = 1 << 30;
    private int size;
    private boolean growsAtFront;

    private Row(Object memory) {
        this.memory = memory;
    }

    /** Returns the row of an object that has been drawn, or null. */
    static Row find(Object memory) {
        return ALL.get(memory);
    }

    static Row of(Object memory) {
        Row row = ALL.get(memory);
        if (row == null) {
            row = new Row(memory);
            ALL.put(memory, row);
        }
        return row;
    }

    /** Notes that what was drawn as a row, while it was empty, has turned out to hold rows. */
    static void forget(Object memory) {
        ALL.remove(memory);
    }

    static void suspectAll() {
        ALL.values().forEach(Row::suspect);
    }

    /** Returns the length of an array, a collection or a string, and -1 for anything else. */
    static int length(Object memory) {
        if (memory instanceof Collection) {
            try { // a collection of the program's own would run its code
                return memory.getClass().getClassLoader() == null ? ((Collection<?>) memory).size() : -1;
            } catch (ConcurrentModificationException e) {
                return -1; // a part of a list that has since changed
            }
        }
        if (memory instanceof String) {
            return ((String) memory).length();
        }
        return memory != null && memory.getClass().isArray() ? Array.getLength(memory) : -1;
    }

    static Object item(Object memory, int i) {
        if (memory instanceof Collection) {
            return memory instanceof List ? ((List<?>) memory).get(i) : ((Collection<?>) memory).toArray()[i];
        }
        return memory instanceof String ? (Object) ((String) memory).charAt(i) : Array.get(memory, i);
    }

    void suspect() {
        suspect = true;
    }

    void growAtFront() {
        growsAtFront = true;
    }

    /** Notes that a cell is about to be removed. */
    void remove(int i) {
        front += i == 0 && size > 0 && !(memory instanceof PriorityQueue) ? 1 : 0;
        size--;
        seen = null;
    }

    /** Notes that the tape has been told of a cell's value. */
    void told(int i) {
        if (seen != null && seen.getClass() == memory.getClass() && isPlain()) {
            System.arraycopy(memory, i, seen, i, 1);
        }
    }

    /** Reports whether it is an array of values that cannot change, so that a copy can be compared with it. */
    private boolean isPlain() {
        return memory instanceof String[] || memory.getClass().isArray() && !(memory instanceof Object[]);
    }

    /** Sends the row as if nothing had been put into it yet. */
    void sendBlank() {
        Events.send("row", "id", id, "len", Math.min(length(memory), MAX), "text", "0");
    }

    /** Sends the row if it has changed. */
    Row send() {
        int length = Math.min(length(memory), MAX);
        boolean plain = isPlain();
        boolean same = memory instanceof String || plain && (length > SHORT || Objects.deepEquals(seen, memory));
        if (length < 0 || same && !suspect) {
            return this;
        }
        Object items = memory instanceof Collection ? ((Collection<?>) memory).toArray() : memory;
        List<String> cells = new ArrayList<>(length);
        for (int i = 0; i < length; i++) {
            cells.add(Variables.text(item(items, i), 1));
        }
        suspect = false;
        if (growsAtFront && length(memory) > size) {
            front -= length(memory) - size;
            growsAtFront = false;
        }
        size = length(memory);
        if (cells.equals(seen)) {
            return this;
        }
        seen = plain ? Array.newInstance(memory.getClass().getComponentType(), length) : cells;
        if (plain) {
            System.arraycopy(memory, 0, seen, 0, length);
        }
        int own = length;
        while (own > 0 && cells.get(own - 1).equals(cells.get(length - 1))) {
            own--;
        }
        List<Object> fields = new ArrayList<>(Arrays.asList("id", id, "cells", cells.subList(0, own), "len", length));
        fields.addAll(Arrays.asList("text", length == 0 ? "" : cells.get(length - 1)));
        if (memory instanceof Collection) {
            fields.addAll(Arrays.asList("of", id, "at", front));
        }
        Events.send("row", fields.toArray());
        return this;
    }
}
