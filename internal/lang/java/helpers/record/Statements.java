package gridlab;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/** Puts a step at each statement, and a frame round each function. */
final class Statements extends Expressions {
    /** The body of a constructor that is not worth steps. */
    private static final String KEEPS_ARGUMENTS = "\\{(\\s*(super\\(\\)|[\\w.]+ = \\w+);)*\\s*\\}";

    private final int lastLine;
    private int loops;
    /** The probes of the variables that the running declaration has made so far. */
    private String declared = "";

    Statements(Rewrite source, int lastLine) {
        super(source);
        this.lastLine = lastLine;
    }

    private String place(Tree tree) {
        return source.line(tree) + ", " + loops + ", " + scope.size();
    }

    private String step(Tree tree, String kind) {
        return "@step(" + place(tree) + ", \"" + kind + "\")";
    }

    private Tree parent() {
        return getCurrentPath().getParentPath().getLeaf();
    }

    @Override
    public Void visitClass(ClassTree type, Void unused) {
        boolean isStatic = !(parent() instanceof ClassTree) ? parent().getKind() == Tree.Kind.COMPILATION_UNIT
                : type.getModifiers().getFlags().contains(Modifier.STATIC);
        // A file of methods alone is a class too, but one that may have no initializer.
        isStatic &= type.getKind() == Tree.Kind.CLASS && source.declares(type.getSimpleName());
        boolean readers = source.line(type) <= lastLine;
        List<String> outer = scope;
        scope = new ArrayList<>();
        for (Tree member : type.getMembers()) {
            if (source.end(member) < 0) {
                continue;
            }
            if (isStatic) {
                boolean spells = source.text.contains(".charAt") || source.text.contains(".toCharArray");
                String shown = spells + (readers ? ", " + type.getSimpleName() + ".class" : "");
                source.insert(source.start(member), "static { @watch(" + shown + "); } ");
                isStatic = false;
            }
            if (readers && member instanceof BlockTree) {
                function(type.getSimpleName(), member, (BlockTree) member, new ArrayList<>());
            } else if (readers) {
                scan(member, null);
            }
        }
        scope = outer;
        return null;
    }

    @Override
    public Void visitMethod(MethodTree method, Void unused) {
        boolean constructor = method.getReturnType() == null;
        if (method.getBody() == null || constructor && method.getBody().toString().matches(KEEPS_ARGUMENTS)) {
            return null;
        }
        List<String> names = names(method.getParameters());
        if (!method.getModifiers().getFlags().contains(Modifier.STATIC)) {
            names.add(0, "this");
        }
        Object name = constructor ? ((ClassTree) parent()).getSimpleName() : method.getName();
        function(name, constructor ? method : method.getReturnType(), method.getBody(), names);
        return null;
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Void unused) {
        if (!(lambda.getBody() instanceof BlockTree)) {
            return scan(lambda.getBody(), null);
        }
        Set<String> names = new LinkedHashSet<>(names(lambda.getParameters()));
        new TreeScanner<Void, Void>() {
            @Override
            public Void visitIdentifier(IdentifierTree name, Void unused) {
                if (scope.contains(name.toString())) {
                    names.add(name.toString());
                }
                return null;
            }
        }.scan(lambda.getBody(), null);
        function("lambda", lambda, (BlockTree) lambda.getBody(), new ArrayList<>(names));
        return null;
    }

    private static List<String> names(List<? extends VariableTree> variables) {
        List<String> names = new ArrayList<>();
        variables.forEach(variable -> names.add(variable.getName().toString()));
        names.removeIf(name -> name.isEmpty() || name.equals("_"));
        return names;
    }

    private void function(Object name, Tree head, BlockTree body, List<String> variables) {
        List<String> outerScope = scope;
        int outerLoops = loops;
        String outerDeclared = declared;
        scope = variables;
        loops = 0;
        declared = "";

        int start = source.text.indexOf('{', source.start(body)) + 1;
        for (StatementTree statement : body.getStatements()) {
            if (delegates(statement)) {
                start = Math.max(start, source.end(statement));
            }
        }
        StringBuilder entry = new StringBuilder("@call(\"" + name + "\"); try { ");
        variables.forEach(variable -> entry.append(let(variable)).append("; "));
        source.insert(start, entry + step(head, "call") + "; ");
        scan(body, null);
        String thrown = "gridlab$" + start;
        source.insert(source.end(body) - 1,
                " } catch (Throwable " + thrown + ") { @thrown(); throw " + thrown + "; } finally { @leave(); }");

        scope = outerScope;
        loops = outerLoops;
        declared = outerDeclared;
    }

    /** Reports whether a statement calls another constructor, which nothing may come before. */
    private static boolean delegates(Tree tree) {
        return tree.getKind() == Tree.Kind.EXPRESSION_STATEMENT && tree.toString().matches("(?s)(this|super)\\(.*");
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (!(tree instanceof StatementTree) || tree instanceof VariableTree || tree instanceof ClassTree) {
            return super.scan(tree, null);
        }
        if (source.end(tree) < 0 || delegates(tree)) {
            return null;
        }
        Tree parent = getCurrentPath().getLeaf();
        if (parent instanceof ForLoopTree && tree != ((ForLoopTree) parent).getStatement()) {
            return super.scan(tree, null);
        }
        int size = scope.size();
        boolean afterArrow = parent instanceof CaseTree && ((CaseTree) parent).getStatements() == null;
        String open = afterArrow ? "{ " : "";
        String close = afterArrow ? " }" : "";
        switch (tree.getKind().name()) {
            case "EXPRESSION_STATEMENT":
                close = " " + step(tree, "") + ";" + close;
                break;
            case "RETURN":
                open += "@returning(" + place(tree) + "); ";
                break;
            case "BREAK": case "CONTINUE": case "YIELD": case "SWITCH":
                open += step(tree, "") + "; ";
                break;
            default:
        }
        statement(tree, open, close);
        scope.subList(size, scope.size()).clear();
        return null;
    }

    private void statement(Tree tree, String before, String after) {
        around(tree, before, after, () -> super.scan(tree, null));
    }

    /** Scans the body of an if or a loop, in braces and after some probes. */
    private void body(Tree body, String probes) {
        around(body, "{ " + probes + "; ", " }", () -> scan(body, null));
    }

    @Override
    public Void visitVariable(VariableTree variable, Void unused) {
        scan(variable.getInitializer(), null);
        boolean isStatement = parent() instanceof BlockTree || parent() instanceof CaseTree;
        if (!isStatement && !(parent() instanceof ForLoopTree) || variable.getName().length() == 0) {
            return null;
        }
        scope.add(variable.getName().toString());
        if (variable.getInitializer() != null) {
            declared += let(variable.getName()) + "; ";
        }
        if (isStatement && source.text.charAt(source.end(variable) - 1) == ';' && !declared.isEmpty()) {
            source.insert(source.end(variable), " " + declared + step(variable, "") + ";");
            declared = "";
        }
        return null;
    }

    @Override
    public Void visitIf(IfTree tree, Void unused) {
        scan(tree.getCondition(), null);
        body(tree.getThenStatement(), step(tree, "true"));
        if (tree.getElseStatement() == null) {
            source.insert(source.end(tree), " else { " + step(tree, "false") + "; }");
        } else {
            body(tree.getElseStatement(), step(tree, "false"));
        }
        return null;
    }

    @Override
    public Void visitCatch(CatchTree tree, Void unused) {
        source.insert(source.start(tree.getBlock()) + 1, "@caught(" + tree.getParameter().getName() + "); ");
        return scan(tree.getBlock(), null);
    }

    /** Reports whether the compiler cannot know a condition's value, and so lets a statement follow its loop. */
    private boolean varies(ExpressionTree condition) {
        return condition != null && Boolean.TRUE.equals(new TreeScanner<Boolean, Void>() {
            @Override
            public Boolean scan(Tree tree, Void unused) {
                if (!(tree instanceof IdentifierTree || tree instanceof MemberSelectTree)) {
                    return super.scan(tree, null);
                }
                Element named = element(tree);
                return !(named instanceof VariableElement) || ((VariableElement) named).getConstantValue() == null;
            }

            @Override
            public Boolean reduce(Boolean a, Boolean b) {
                return Boolean.TRUE.equals(a) || Boolean.TRUE.equals(b);
            }
        }.scan(condition, null));
    }

    private Void loop(Tree loop, Tree body, String probes, String done) {
        Tree head = loop instanceof DoWhileLoopTree ? ((DoWhileLoopTree) loop).getCondition() : loop;
        loops++;
        body(body, probes + step(head, "round"));
        loops--;
        source.insert(source.end(loop), done.isEmpty() ? "" : " " + done + ";");
        return null;
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree loop, Void unused) {
        scan(loop.getCondition(), null);
        return loop(loop, loop.getStatement(), "", varies(loop.getCondition()) ? step(loop, "done") : "");
    }

    @Override
    public Void visitForLoop(ForLoopTree loop, Void unused) {
        String done = varies(loop.getCondition()) ? step(loop, "done") : "";
        scan(loop.getInitializer(), null);
        String probes = declared;
        declared = "";
        scan(loop.getCondition(), null);
        scan(loop.getUpdate(), null);
        return loop(loop, loop.getStatement(), probes, done);
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree loop, Void unused) {
        String done = step(loop, "done");
        wrap(loop.getExpression(), "@each(", ", " + loops + ")");
        scan(loop.getExpression(), null);
        scope.add(loop.getVariable().getName().toString());
        String next = "@next(" + loops + ", " + name(loop.getExpression()) + "); ";
        return loop(loop, loop.getStatement(), next + let(loop.getVariable().getName()) + "; ", done);
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree loop, Void unused) {
        ExpressionTree condition = loop.getCondition();
        String done = step(condition, "done");
        loop(loop, loop.getStatement(), "", "");
        if (varies(condition)) {
            wrap(condition, "(", " || !" + done + ")");
        }
        return scan(condition, null);
    }
}
