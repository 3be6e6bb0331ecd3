/** Stand-ins for the classes that open a file. They use the standard streams, whatever the path. */
final class GridlabFiles {
    private GridlabFiles() {}

    static java.io.InputStream newInputStream(Object... path) throws java.io.IOException {
        return System.in;
    }

    static java.io.BufferedReader newBufferedReader(Object... path) throws java.io.IOException {
        return new java.io.BufferedReader(new FileReader());
    }

    static java.util.stream.Stream<String> lines(Object... path) throws java.io.IOException {
        return newBufferedReader().lines();
    }

    static java.util.List<String> readAllLines(Object... path) throws java.io.IOException {
        return lines().collect(java.util.stream.Collectors.toList());
    }

    static String readString(Object... path) throws java.io.IOException {
        return String.join("\n", readAllLines()) + "\n";
    }

    static byte[] readAllBytes(Object path) throws java.io.IOException {
        return readString().getBytes("UTF-8");
    }

    static final class FileInputStream extends java.io.FilterInputStream {
        FileInputStream(Object path) throws java.io.FileNotFoundException {
            super(System.in);
        }
    }

    static final class FileReader extends java.io.InputStreamReader {
        FileReader(Object... path) throws java.io.FileNotFoundException {
            super(System.in);
        }
    }

    static final class FileOutputStream extends java.io.PrintStream {
        FileOutputStream(Object... path) throws java.io.FileNotFoundException {
            super(System.out);
        }
    }

    static final class FileWriter extends java.io.OutputStreamWriter {
        FileWriter(Object... path) throws java.io.IOException {
            super(System.out);
        }
    }
}
