package gridlab;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The probes of reads and writes. In a[i], the array goes to {@link #on}, and then the index to another probe. */
public class Cells {
    static boolean describing = true;
    static Frame frame = new Frame(null);
    /** The row that an index last chose, and that index. */
    static Object chosen;
    private static int chosenIndex;

    /** A row, or a cell of it. */
    static final class Place {
        final Object memory;
        /** The row's place in its grid, or -1. */
        final int row;
        String name = "";
        int col;

        Place(Object memory, int row) {
            this.memory = memory;
            this.row = row;
        }

        Place at(int index, String variable) {
            Place cell = new Place(memory, row);
            cell.col = index;
            cell.name = variable;
            return cell;
        }

        List<Integer> index() {
            return row < 0 ? Arrays.asList(col) : Arrays.asList(row, col);
        }

        boolean isInside() {
            return 0 <= col && col < Row.length(memory);
        }

        void send(String kind) {
            Row drawn = Row.find(memory);
            if (drawn == null || !isInside() || col >= Row.MAX) {
                return;
            }
            if (kind.equals("write")) {
                drawn.told(col);
            } else if (!memory.getClass().isArray()) {
                drawn.send(); // the statement may have moved its cells already
            }
            String text = Variables.text(Row.item(memory, col), 1);
            Events.send(kind, "id", drawn.id, "name", name, "index", index(), "text", text);
        }
    }

    /** A running call. */
    static final class Frame {
        final Frame caller;
        final int depth;
        String[] names = new String[8];
        Object[] values = new Object[8];
        int slots;
        /** The place of the return statement that is running: its line, loops and slots. */
        int returnLine, returnLoops, returnSlots;
        Variables variables;
        final List<Place> operands = new ArrayList<>();
        /** The cells that the running statement writes. Their values are known when it ends. */
        final List<Place> written = new ArrayList<>();
        final List<Object> builders = new ArrayList<>();
        /** The next cell of each enhanced for, by its depth. */
        final List<Place> walks = new ArrayList<>();

        Frame(Frame caller) {
            this.caller = caller;
            depth = caller == null ? 0 : caller.depth + 1;
        }
    }

    Cells() {}

    private static Place place(Object memory) {
        return new Place(memory, memory == chosen ? chosenIndex : -1);
    }

    private static Place pop() {
        return frame.operands.remove(frame.operands.size() - 1);
    }

    /** Returns the cell of an index, having reported it if it is out of range. */
    private static Place cell(int index, String name, boolean write) {
        Place cell = pop().at(index, name);
        chosen = null;
        if (cell.isInside()) {
            chosen = Row.item(cell.memory, index);
            chosenIndex = index;
        } else if (Row.length(cell.memory) >= 0) {
            Events.send("outside", "name", name, "index", cell.index(), "write", write);
        }
        return cell;
    }

    public static <T> T on(T memory) {
        if (describing) {
            frame.operands.add(place(memory));
            chosen = null;
        }
        return memory;
    }

    public static int read(int index, String name) {
        if (describing) {
            cell(index, name, false).send("read");
        }
        return index;
    }

    public static int write(int index, String name) {
        if (describing) {
            frame.written.add(cell(index, name, true));
        }
        return index;
    }

    public static int update(int index, String name) {
        if (describing) {
            Place cell = cell(index, name, true);
            cell.send("read");
            frame.written.add(cell);
        }
        return index;
    }

    /** A list gives up a cell. */
    public static int take(int index, String name) {
        if (describing) {
            take(cell(index, name, false));
        }
        return index;
    }

    private static void take(Place cell) {
        cell.send("read");
        if (cell.isInside() && Row.find(cell.memory) != null) {
            Row.find(cell.memory).remove(cell.col);
        }
    }

    /** A queue or a stack shows one of its ends, or gives it up. */
    public static <T> T end(T queue, String name, boolean front, boolean removes) {
        if (describing) {
            Place cell = place(queue).at(front ? 0 : Row.length(queue) - 1, name);
            if (removes) {
                take(cell);
            } else {
                cell.send("read");
            }
        }
        return queue;
    }

    /** A queue is about to grow at its front. */
    public static <T> T front(T queue) {
        if (describing && Row.find(queue) != null) {
            Row.find(queue).send().growAtFront();
        }
        return queue;
    }

    /** A library gets a row, and may change it. */
    public static <T> T changed(T memory, String name) {
        if (describing && Row.find(memory) != null) {
            Row.find(memory).suspect();
        }
        return memory;
    }

    /** A library reads a whole row. */
    public static <T> T all(T memory, String name) {
        if (describing) {
            range(place(memory).at(0, name), Row.length(memory), false);
        }
        return changed(memory, name);
    }

    /** A library writes a whole row. */
    public static <T> T filled(T memory, String name) {
        if (describing) {
            range(place(memory).at(0, name), Row.length(memory), true);
        }
        return memory;
    }

    /** A library has made a row out of one that it read. */
    public static <T> T copy(T memory) {
        if (describing && !(memory instanceof Object[])) {
            Row.of(memory).sendBlank();
            filled(memory, "");
        }
        return memory;
    }

    /** The source or the target of arraycopy starts at an index. */
    public static int from(int index, String name) {
        if (describing) {
            frame.operands.add(pop().at(index, name));
        }
        return index;
    }

    /** The last argument of arraycopy. */
    public static int copied(int count) {
        if (describing) {
            Place target = pop();
            range(pop(), count, false);
            range(target, count, true);
        }
        return count;
    }

    private static void range(Place first, int count, boolean write) {
        for (int i = 0; i < Math.min(count, Row.MAX); i++) {
            Place cell = first.at(first.col + i, first.name);
            if (write) {
                frame.written.add(cell);
            } else {
                cell.send("read");
            }
        }
    }

    /** An enhanced for begins. */
    public static <T> T each(T items, int loops) {
        if (describing) {
            while (frame.walks.size() <= loops) {
                frame.walks.add(null);
            }
            frame.walks.set(loops, place(items));
            chosen = null;
        }
        return items;
    }

    /** It takes its next item. */
    public static void next(int loops, String name) {
        if (describing) {
            Place walk = frame.walks.get(loops);
            walk.at(walk.col++, name).send("read");
        }
    }
}
