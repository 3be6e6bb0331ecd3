import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.Deque;

public class Main {
    static Deque<Integer> unroll(int[][] a, int ring) {
        int n = a.length, m = a[0].length;
        int top = ring, left = ring, bottom = n - 1 - ring, right = m - 1 - ring;
        Deque<Integer> strip = new ArrayDeque<>();
        for (int col = left; col < right; col++) strip.addLast(a[top][col]);
        for (int row = top; row < bottom; row++) strip.addLast(a[row][right]);
        for (int col = right; col > left; col--) strip.addLast(a[bottom][col]);
        for (int row = bottom; row > top; row--) strip.addLast(a[row][left]);
        return strip;
    }

    static void writeBack(int[][] a, int ring, Deque<Integer> strip) {
        int n = a.length, m = a[0].length;
        int top = ring, left = ring, bottom = n - 1 - ring, right = m - 1 - ring;
        for (int col = left; col < right; col++) a[top][col] = strip.removeFirst();
        for (int row = top; row < bottom; row++) a[row][right] = strip.removeFirst();
        for (int col = right; col > left; col--) a[bottom][col] = strip.removeFirst();
        for (int row = bottom; row > top; row--) a[row][left] = strip.removeFirst();
    }

    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt(), r = nextInt();
        int[][] a = new int[n][m];
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) a[row][col] = nextInt();
        }

        for (int ring = 0; ring < Math.min(n, m) / 2; ring++) {
            Deque<Integer> strip = unroll(a, ring);
            int shift = r % strip.size();
            // from the front to the back ‖ 앞에서 빼서 뒤에 넣습니다
            for (int i = 0; i < shift; i++) strip.addLast(strip.removeFirst());
            writeBack(a, ring, strip);
        }

        StringBuilder out = new StringBuilder();
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) out.append(a[row][col]).append(col + 1 < m ? ' ' : '\n');
        }
        System.out.print(out);
    }
}
