import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static void shiftClockwise(int[][] a, int top, int left, int bottom, int right) {
        int saved = a[top][left];
        for (int row = top; row < bottom; row++) a[row][left] = a[row + 1][left];
        for (int col = left; col < right; col++) a[bottom][col] = a[bottom][col + 1];
        for (int row = bottom; row > top; row--) a[row][right] = a[row - 1][right];
        for (int col = right; col > left; col--) a[top][col] = a[top][col - 1];
        a[top][left + 1] = saved;
    }

    static int[][] turned(int[][] a, int[] turn) {
        // The input counts from 1. ‖ 입력은 1부터 셉니다.
        int centerRow = turn[0] - 1, centerCol = turn[1] - 1, radius = turn[2];
        int[][] next = new int[a.length][];
        for (int row = 0; row < a.length; row++) next[row] = a[row].clone();
        for (int d = 1; d <= radius; d++) shiftClockwise(next, centerRow - d, centerCol - d, centerRow + d, centerCol + d);
        return next;
    }

    static int smallestRowSum(int[][] a) {
        int smallest = Integer.MAX_VALUE;
        for (int[] values : a) smallest = Math.min(smallest, Arrays.stream(values).sum());
        return smallest;
    }

    static int bestOrder(int[][] a, List<int[]> turns) {
        if (turns.isEmpty()) return smallestRowSum(a);
        int best = Integer.MAX_VALUE;
        for (int i = 0; i < turns.size(); i++) {
            List<int[]> rest = new ArrayList<>(turns); // all but turn i ‖ i번만 뺀 나머지
            rest.remove(i);
            best = Math.min(best, bestOrder(turned(a, turns.get(i)), rest));
        }
        return best;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt(), turnCount = nextInt();
        int[][] a = new int[n][m];
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) a[row][col] = nextInt();
        }
        List<int[]> turns = new ArrayList<>();
        for (int i = 0; i < turnCount; i++) turns.add(new int[] {nextInt(), nextInt(), nextInt()});
        System.out.println(bestOrder(a, turns));
    }
}
