package boj.week1;

import java.io.*;
import java.util.*;

/** Its input names what to do. Each case is on lines of its own, whose numbers the test knows. */
public class Steps {
    static int[][] a = {{1, 2}, {3, 4}};
    int[][] map = new int[2][2];
    static class Point { int r, c; Point(int r, int c) { this.r = r; this.c = c; } }
    void fill(int v) { map[1][0] = v; map[1][0]++; }
    static int first(int[] row) { while (true) if (row[0] > 0) return row[0]; }
    static int deep(int n) { return deep(n + 1) + 1; }

    public static void main(String args[]) throws Exception { run(new Scanner(System.in)); }

    static void run(Scanner in) throws Exception { switch (in.next()) {
        case "line": for (int j = 0; j < 2; j++) a[0][j] = a[1][1 - j]; return;
        case "input": for (int[] row : a) for (int j = 0; j < 2; j++) row[j] = in.nextInt(); return;
        case "copies": int[] b = a[0].clone(); System.arraycopy(a[1], 0, b, 1, 1); Arrays.fill(a[0], 1); return;
        case "queue": Deque<Integer> q = new ArrayDeque<>(Arrays.asList(7, 7, 8)); q.add(q.poll()); q.push(q.pollLast()); return;
        case "points": Queue<Point> ps = new LinkedList<>(); ps.add(new Point(1, 2)); Point p = ps.poll(); return;
        case "lists": List<List<Integer>> l = Arrays.asList(Arrays.asList(5, 6)); l.get(0).set(0, l.get(0).get(1)); return;
        case "text": String[] rows = {"#.", ".#"}; char[] c = {'x'}; c[0] = rows[1].charAt(1); return;
        case "fields": new Steps().fill(first(a[1])); return;
        case "lambda": int k = 1; Runnable r = () -> { a[k][k] += 5; }; new Thread(r).start(); return;
        case "caught": try { a[0][-1] = 3; } catch (Exception e) { a[0][0] = 0; } return;
        case "buffers":
            StringBuilder sb = new StringBuilder();
            sb.append(1).append(' ');
            sb.append(2).append(' ');
            System.out.print(1);
            BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
            bw.write(sb.toString().trim());
            bw.write("!");
            bw.flush();
            PrintWriter pw = new PrintWriter(System.out);
            pw.printf("%d", 5);
            pw.close(); return;
        case "outside": a[1][2] = 0; return;
        case "exit": System.exit(3); return;
        case "endless": for (;;) a[0][0]++;
        case "deep": deep(0); return;
        case "flood": while (true) System.out.print(new char[9999]);
        default:
    } }
}
