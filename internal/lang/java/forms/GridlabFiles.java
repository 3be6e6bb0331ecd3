/** Stand-ins for the classes that open a file. They use the standard streams, whatever the path. */
final class GridlabFiles {
    private GridlabFiles() {}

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
