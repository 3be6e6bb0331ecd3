package gridlab;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.StringJoiner;

/** Describes the variables of a call, or the static fields. It runs none of the program's own code. */
final class Variables {
    private static final int MAX_TEXT = 60;
    private static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();

    private final boolean global;
    private Map<String, Object> sent = new LinkedHashMap<>();
    private Map<String, Object> before = sent;

    Variables(boolean global) {
        this.global = global;
    }

    /** Starts another look at all of them. */
    void begin() {
        before = sent;
        sent = new LinkedHashMap<>();
    }

    /** Returns the names that were shown in this look, or null if none has gone since the last. */
    Set<String> scope() {
        return sent.keySet().containsAll(before.keySet()) ? null : sent.keySet();
    }

    void showFields(String prefix, Object object, Class<?> type) {
        for (Field field : fields(type)) {
            if (Modifier.isStatic(field.getModifiers()) == (object == null)) {
                Object value = get(field, object);
                if (prefix.isEmpty() || isRow(value)) {
                    show(prefix + field.getName(), value, object == null);
                }
            }
        }
    }

    void show(String name, Object value, boolean withFields) {
        if (name.equals("this")) {
            showFields("", value, value.getClass());
        } else if (isRow(value)) {
            showRows(name, value);
        } else if (value != null && withFields && holdsRows(value)) {
            showFields(name + ".", value, value.getClass());
        } else if (value != null || before.containsKey(name)) {
            String text = text(value, 2);
            if (!text.equals("…")) {
                String quote = value instanceof CharSequence ? "\"" : "";
                send("value", name, "text", quote + text.replace("\n", "\\n") + quote);
            }
        }
    }

    private void showRows(String name, Object value) {
        if (value instanceof String[] && Row.length(value) == 0) {
            return; // the arguments of main
        }
        Object[] items = value instanceof Collection ? ((Collection<?>) value).toArray()
                : value instanceof Object[] ? (Object[]) value : new Object[0];
        Object first = null;
        for (int i = 0; i < items.length && first == null; i++) {
            first = items[i];
        }
        if (value.getClass().getName().startsWith("[[[")) {
            for (int i = 0; items.length <= 4 && i < items.length; i++) {
                show(name + "[" + i + "]", items[i], false);
            }
        } else if (value.getClass().getName().startsWith("[[") || areLines(items, first)
                || isRow(first) && !(value instanceof Queue && first instanceof int[])) {
            Row.forget(value);
            List<Integer> ids = new ArrayList<>();
            for (int i = 0; i < Math.min(items.length, Row.MAX); i++) {
                ids.add(Row.length(items[i]) < 0 ? 0 : Row.of(items[i]).send().id);
            }
            send("grid", name, "rows", ids);
        } else {
            send("strip", name, "id", Row.of(value).send().id);
        }
    }

    /** Reports whether the items are rows of a board, rather than words. */
    private static boolean areLines(Object[] items, Object first) {
        return Probe.spells && first instanceof String && Row.length(first) > 1
                && Arrays.stream(items).allMatch(item -> item == null || Row.length(item) == Row.length(first));
    }

    private void send(String kind, String name, String field, Object value) {
        if (sent.putIfAbsent(name, value) == null && !value.equals(before.get(name))) {
            Events.send(kind, "name", name, field, value, "global", global);
        }
    }

    static boolean isRow(Object value) {
        return Row.length(value) >= 0 && !(value instanceof String || value instanceof Set);
    }

    private static boolean holdsRows(Object object) {
        for (Field field : fields(object.getClass())) {
            if (!Modifier.isStatic(field.getModifiers()) && isRow(get(field, object))) {
                return true;
            }
        }
        return false;
    }

    /** Returns the fields of one of the program's own classes. */
    private static List<Field> fields(Class<?> type) {
        List<Field> fields = FIELDS.get(type);
        if (fields == null) {
            fields = new ArrayList<>();
            if (type.getClassLoader() != null && !type.getName().startsWith("gridlab.")) {
                fields.addAll(Arrays.asList(type.getDeclaredFields()));
            }
            fields.removeIf(Field::isSynthetic);
            fields.forEach(field -> field.setAccessible(true));
            FIELDS.put(type, fields);
        }
        return fields;
    }

    private static Object get(Field field, Object object) {
        try {
            return field.get(object);
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }

    /** Returns a value as the program would print it, opening so many levels of what it holds. */
    static String text(Object value, int levels) {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            return String.valueOf(value);
        }
        if (value instanceof Character) {
            return (char) value < ' ' ? String.valueOf((int) (char) value) : value.toString();
        }
        if (value instanceof Enum) {
            return ((Enum<?>) value).name();
        }
        if (value instanceof CharSequence) {
            CharSequence text = (CharSequence) value;
            return text.length() > MAX_TEXT ? text.subSequence(0, MAX_TEXT) + "…" : text.toString();
        }
        List<Object> parts = new ArrayList<>();
        for (Field field : fields(value.getClass())) {
            if (!Modifier.isStatic(field.getModifiers())) {
                parts.add(get(field, value));
            }
        }
        if (value instanceof Map.Entry) {
            parts.addAll(Arrays.asList(((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue()));
        }
        Object items = value instanceof Map ? ((Map<?, ?>) value).entrySet() : value;
        boolean iterates = items instanceof Collection && Row.length(items) > 0;
        Iterator<?> each = iterates ? ((Collection<?>) items).iterator() : null;
        for (int i = 0; i < Math.min(Row.length(items), 9); i++) {
            parts.add(each == null ? Row.item(items, i) : each.next());
        }
        if (levels == 0 || parts.isEmpty() && Row.length(items) < 0) {
            return "…";
        }
        StringJoiner text = new StringJoiner(", ", "(", ")");
        for (int i = 0; i < parts.size(); i++) {
            text.add(i < 8 ? text(parts.get(i), levels - 1) : "…");
        }
        return text.toString();
    }
}
