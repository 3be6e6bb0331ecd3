package gridlab;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Puts probes into a source, and compiles it. Every line keeps its number. The arguments are the file,
 * the number of the reader's last line, and the folder that holds these classes.
 */
public final class Rewrite {
    final String text;
    final Trees trees;
    private final CompilationUnitTree unit;
    private final Map<Integer, String> insertions = new TreeMap<>();

    private Rewrite(CompilationUnitTree unit, Trees trees) throws IOException {
        this.unit = unit;
        this.trees = trees;
        text = unit.getSourceFile().getCharContent(true).toString();
    }

    public static void main(String[] args) throws IOException {
        JavacTask task = task(args[0], args[2]);
        Rewrite source = new Rewrite(task.parse().iterator().next(), Trees.instance(task));
        task.analyze();
        new Statements(source, Integer.parseInt(args[1])).scan(source.unit, null);
        Files.write(Paths.get(args[0]), source.result().getBytes(StandardCharsets.UTF_8));
        System.exit(task(args[0], args[2]).call() ? 0 : 1);
    }

    private static JavacTask task(String file, String classes) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        List<String> options =
                Arrays.asList("-nowarn", "-proc:none", "-XDstringConcat=inline", "-cp", classes, "-d", ".");
        return (JavacTask) compiler.getTask(null, files, null, options, null, files.getJavaFileObjects(file));
    }

    boolean declares(Object className) {
        return Pattern.compile("class\\s+" + Pattern.quote(className.toString())).matcher(text).find();
    }

    int start(Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(unit, tree);
    }

    /** Returns -1 for what the compiler has added, such as a default constructor. */
    int end(Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(unit, tree);
    }

    int line(Tree tree) {
        return (int) unit.getLineMap().getLineNumber(start(tree));
    }

    /** Inserts code after all that was inserted at that place before. An @ stands for the class Probe. */
    void insert(int at, String code) {
        insertions.merge(at, code.replace("@", "gridlab.Probe."), String::concat);
    }

    private String result() {
        StringBuilder result = new StringBuilder();
        int done = 0;
        for (Map.Entry<Integer, String> insertion : insertions.entrySet()) {
            result.append(text, done, insertion.getKey()).append(insertion.getValue());
            done = insertion.getKey();
        }
        return result.append(text, done, text.length()).toString();
    }
}
