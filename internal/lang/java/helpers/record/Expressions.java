package gridlab;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** Probes what expressions read and write. A probe returns what it is given, so the program does as it did. */
class Expressions extends TreePathScanner<Void, Void> {
    private static final String LIST = "java\\.util\\.(\\w*(List|Deque|Queue)|Stack|Vector)(<.*>)?";
    private static final String ROW = ".*\\[\\]|" + LIST;
    private static final String BUILDER = "java\\.lang\\.StringBu(ilder|ffer)|java\\.util\\.StringJoiner";
    private static final String INPUT = "java\\.(io|util)\\.(Scanner|\\w*Tokenizer|\\w*Reader|\\w*InputStream)";

    final Rewrite source;
    /** The names of the function's variables that are in scope. A variable's place here is its slot. */
    List<String> scope = new ArrayList<>();
    /** What goes round the trees that the scan has yet to reach. */
    private final Map<Tree, String[]> wrappers = new IdentityHashMap<>();

    Expressions(Rewrite source) {
        this.source = source;
    }

    /** Puts code round a tree, inside any that is there already, when the scan reaches it. */
    final void wrap(Tree tree, String before, String after) {
        wrappers.merge(tree, new String[] {before, after}, (a, b) -> new String[] {a[0] + b[0], b[1] + a[1]});
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        String[] wrapper = wrappers.remove(tree);
        Supplier<Void> inside = () -> super.scan(tree, null);
        return wrapper == null ? inside.get() : around(tree, wrapper[0], wrapper[1], inside);
    }

    final Void around(Tree tree, String before, String after, Supplier<Void> inside) {
        source.insert(source.start(tree), before);
        inside.get();
        source.insert(source.end(tree), after);
        return null;
    }

    /** Returns the call that tells the value of a variable in scope. */
    final String let(Object name) {
        return "@let(" + scope.lastIndexOf(name.toString()) + ", \"" + name + "\", " + name + ")";
    }

    final String type(Tree tree) {
        TypeMirror type = source.trees.getTypeMirror(new TreePath(getCurrentPath(), tree));
        return type == null ? "" : type.toString();
    }

    final Element element(Tree tree) {
        return source.trees.getElement(new TreePath(getCurrentPath(), tree));
    }

    /** Returns, in quotes, the variable that an expression such as a[i][j] or a.get(i) starts with. */
    static String name(Tree tree) {
        if (tree instanceof ArrayAccessTree) {
            return name(((ArrayAccessTree) tree).getExpression());
        }
        if (tree instanceof MethodInvocationTree) {
            Tree method = ((MethodInvocationTree) tree).getMethodSelect();
            return method instanceof MemberSelectTree ? name(((MemberSelectTree) method).getExpression()) : "\"\"";
        }
        String name = tree.toString().replaceFirst("^this\\.", "");
        return name.matches("[\\p{javaJavaIdentifierPart}.]+") ? '"' + name + '"' : "\"\"";
    }

    private static Tree bare(Tree tree) {
        return tree instanceof ParenthesizedTree ? bare(((ParenthesizedTree) tree).getExpression()) : tree;
    }

    private void index(Tree row, Tree index, String probe) {
        wrap(row, "@on(", ")");
        wrap(index, "@" + probe + "(", ", " + name(row) + ")");
    }

    @Override
    public Void visitArrayAccess(ArrayAccessTree access, Void unused) {
        if (!wrappers.containsKey(access.getIndex())) {
            index(access.getExpression(), access.getIndex(), "read");
        }
        return super.visitArrayAccess(access, null);
    }

    private Void assignment(Tree whole, Tree target, String probe, Supplier<Void> inside) {
        target = bare(target);
        if (target instanceof ArrayAccessTree) {
            index(((ArrayAccessTree) target).getExpression(), ((ArrayAccessTree) target).getIndex(), probe);
        }
        if (!(target instanceof IdentifierTree)) {
            return inside.get();
        }
        String tell = scope.contains(target.toString()) ? let(target) : "";
        if (type(target).equals("java.lang.String")) {
            tell += (tell.isEmpty() ? "" : " & ") + "@grew(" + name(target) + ", " + target + ")";
        }
        return tell.isEmpty() ? inside.get() : around(whole, "@then(", ", " + tell + ")", inside);
    }

    @Override
    public Void visitAssignment(AssignmentTree tree, Void unused) {
        if (getCurrentPath().getParentPath().getLeaf().getKind() == Tree.Kind.ANNOTATION) {
            return null;
        }
        return assignment(tree, tree.getVariable(), "write", () -> super.visitAssignment(tree, null));
    }

    @Override
    public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void unused) {
        return assignment(tree, tree.getVariable(), "update", () -> super.visitCompoundAssignment(tree, null));
    }

    @Override
    public Void visitUnary(UnaryTree tree, Void unused) {
        if (!tree.getKind().name().endsWith("CREMENT")) {
            return super.visitUnary(tree, null);
        }
        return assignment(tree, tree.getExpression(), "update", () -> super.visitUnary(tree, null));
    }

    @Override
    public Void visitNewClass(NewClassTree tree, Void unused) {
        if (source.end(tree) < 0) {
            return null;
        }
        String type = type(tree);
        List<? extends ExpressionTree> arguments = tree.getArguments();
        if (type.equals("java.io.BufferedWriter")) {
            wrap(tree.getIdentifier(), "gridlab.Output.Buffered/*", "*/");
        } else if (type.equals("java.io.PrintWriter") && type(arguments.get(0)).matches(".*Stream(Writer)?")
                && (arguments.size() == 1 || arguments.size() == 2 && type(arguments.get(1)).equals("boolean"))) {
            wrap(arguments.get(0), "new gridlab.Output.Buffered(", ")");
        } else if (type.startsWith("java.")) {
            handedOver(arguments);
        }
        return super.visitNewClass(tree, null);
    }

    /** Probes the arguments of a library's function, which is taken to read all that they hold. */
    private void handedOver(List<? extends ExpressionTree> arguments) {
        for (Tree argument : arguments) {
            boolean named = argument instanceof IdentifierTree || argument instanceof ArrayAccessTree
                    || argument instanceof MemberSelectTree || argument.toString().matches("\\w+\\.get\\(.*");
            if (named && type(argument).matches(ROW)) {
                wrap(argument, "@all(", ", " + name(argument) + ")");
            } else if (named && type(argument).matches(BUILDER)) {
                wrap(argument, "@text(", ")");
            }
        }
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
        Supplier<Void> inside = () -> super.visitMethodInvocation(call, null);
        if (!(call.getMethodSelect() instanceof MemberSelectTree)) {
            return inside.get();
        }
        MemberSelectTree select = (MemberSelectTree) call.getMethodSelect();
        Tree receiver = select.getExpression();
        List<? extends ExpressionTree> arguments = call.getArguments();
        String method = select.getIdentifier().toString();
        String type = type(receiver);
        if (receiver.toString().equals("super")) {
            return inside.get();
        } else if (element(receiver) instanceof TypeElement) {
            staticCall(type + "." + method, arguments);
        } else if (type.matches(INPUT)) {
            wrap(receiver, "@input(", ")");
        } else if (type.matches(BUILDER)) {
            wrap(receiver, "@text(", ")");
            handedOver(arguments);
        } else if (type.equals("java.lang.Thread") && method.equals("start")) {
            return around(call, "@inTurn(() -> ", ")", () -> {
                wrap(receiver, "@thread(", ")");
                return inside.get();
            });
        } else if (type.equals("java.lang.String") && method.equals("charAt")) {
            index(receiver, arguments.get(0), "read");
        } else if (type.matches(ROW)) {
            rowCall(receiver, method, arguments);
        } else if (type.startsWith("java.io.")) {
            handedOver(arguments);
        }
        boolean copies = type.matches(ROW + "|java\\.util\\.Arrays") && method.matches("clone|copyOf");
        return copies && type(call).endsWith("[]") ? around(call, "@copy(", ")", inside) : inside.get();
    }

    private void staticCall(String function, List<? extends ExpressionTree> arguments) {
        if (function.equals("java.lang.System.exit")) {
            wrap(arguments.get(0), "@exit(", ")");
        } else if (function.equals("java.lang.System.arraycopy")) {
            wrap(arguments.get(0), "@on(", ")");
            wrap(arguments.get(1), "@from(", ", " + name(arguments.get(0)) + ")");
            wrap(arguments.get(2), "@on(", ")");
            wrap(arguments.get(3), "@from(", ", " + name(arguments.get(2)) + ")");
            wrap(arguments.get(4), "@copied(", ")");
        } else if (function.equals("java.util.Arrays.fill")) {
            String probe = arguments.size() == 2 ? "@filled(" : "@changed(";
            wrap(arguments.get(0), probe, ", " + name(arguments.get(0)) + ")");
        } else if (function.startsWith("java.")) {
            handedOver(arguments);
        }
    }

    private void rowCall(Tree row, String method, List<? extends ExpressionTree> arguments) {
        String name = ", " + name(row);
        boolean indexed = !arguments.isEmpty() && type(arguments.get(0)).equals("int");
        boolean stack = type(row).startsWith("java.util.Stack");
        if (indexed && method.matches("get|set|remove") && !type(row).matches("[\\w.]*(Deque|Queue).*")) {
            index(row, arguments.get(0), method.equals("get") ? "read" : method.equals("set") ? "write" : "take");
        } else if (arguments.isEmpty() && method.matches("(peek|element|poll|pop|remove|get)(First|Last)?")) {
            boolean front = !stack && !method.endsWith("Last");
            wrap(row, "@end(", name + ", " + front + ", " + method.matches("(poll|pop|remove).*") + ")");
        } else if (method.matches("(add|offer)First") || method.equals("push") && !stack) {
            wrap(row, "@front(", ")");
        } else if (method.equals("add") && arguments.size() == 2 && arguments.get(0).toString().equals("0")) {
            wrap(row, "@front(", ")");
        } else if (method.matches("clone|toString|stream|forEach|toArray")) {
            wrap(row, "@all(", name + ")");
        } else if (method.equals("addAll")) {
            handedOver(arguments);
        }
    }
}
