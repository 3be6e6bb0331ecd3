/** For each input, calls the reader's method and prints its answer. See lang.Call. */
final class GridlabDriver {
    private static final java.io.StreamTokenizer INPUT =
        new java.io.StreamTokenizer(new java.io.BufferedReader(new java.io.InputStreamReader(System.in)));

    private GridlabDriver() {}

    public static void main(String[] unused) throws Throwable {
        while (INPUT.nextToken() != java.io.StreamTokenizer.TT_EOF) {
            INPUT.pushBack();
            drive();
        }
    }

    private static void drive() throws Throwable {
        java.util.Map<String, Object> given = new java.util.HashMap<>();
        for (String size : "GRIDLAB_HEADER".split(" ")) given.put(size, readNumber());
        int rows = (Integer) given.get("rows");
        given.put("grid", readTable(rows, (Integer) given.getOrDefault("cols", rows)));
        int lineLength = Integer.parseInt("GRIDLAB_LINE_LENGTH");
        if (lineLength > 0) given.put("lines", readTable((Integer) given.get("param"), lineLength));

        String[] names = "GRIDLAB_ARGUMENTS".split(", ");
        Class<?> owner = Class.forName(GridlabDriver.class.getName().replace("GridlabDriver", "GRIDLAB_CLASS"));
        java.lang.reflect.Method method = null;
        for (java.lang.reflect.Method other : owner.getDeclaredMethods()) {
            if (other.getName().equals("GRIDLAB_FUNCTION") && other.getParameterCount() == names.length) method = other;
        }
        Object[] arguments = new Object[names.length];
        for (int i = 0; i < names.length; i++) {
            if (java.util.List.class.isAssignableFrom(method.getParameterTypes()[i])) {
                given.put(names[i], toList(given.get(names[i])));
            }
            arguments[i] = given.get(names[i]);
        }

        String answer = "GRIDLAB_ANSWER";
        if (answer.equals("printed")) {
            call(method, arguments);
            return;
        }
        java.io.PrintStream out = System.out; // the sites ignore what such a method prints
        System.setOut(new java.io.PrintStream(new java.io.ByteArrayOutputStream()));
        Object result = call(method, arguments);
        System.setOut(out);
        StringBuilder text = new StringBuilder();
        write(text, toList(answer.equals("grid") ? given.get("grid") : result));
        System.out.print(text);
    }

    private static int readNumber() throws java.io.IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }

    private static int[][] readTable(int rows, int cols) throws java.io.IOException {
        int[][] table = new int[rows][cols];
        for (int[] row : table) {
            for (int col = 0; col < cols; col++) row[col] = readNumber();
        }
        return table;
    }

    private static Object call(java.lang.reflect.Method method, Object[] arguments) throws Throwable {
        java.lang.reflect.Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        method.setAccessible(true);
        try {
            return method.invoke(constructor.newInstance(), arguments);
        } catch (java.lang.reflect.InvocationTargetException failure) {
            StackTraceElement[] calls = failure.getCause().getStackTrace();
            int own = Math.max(calls.length - failure.getStackTrace().length, 1); // the rest are the driver's
            if (own < calls.length) failure.getCause().setStackTrace(java.util.Arrays.copyOf(calls, own));
            throw failure.getCause();
        }
    }

    /** Turns arrays into lists, at any depth. */
    private static Object toList(Object value) {
        if (value == null || !value.getClass().isArray()) return value;
        java.util.List<Object> list = new java.util.ArrayList<>();
        for (int i = 0; i < java.lang.reflect.Array.getLength(value); i++) {
            list.add(toList(java.lang.reflect.Array.get(value, i)));
        }
        return list;
    }

    private static void write(StringBuilder text, Object value) {
        if (!(value instanceof Iterable)) {
            text.append(value instanceof String ? "\"" + value + '"' : value).append(' ');
            return;
        }
        for (Object item : (Iterable<?>) value) write(text, toList(item));
        text.append('\n');
    }
}
