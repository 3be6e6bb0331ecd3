import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    static int[] unroll(int[][] a, int ring) {
        int n = a.length, m = a[0].length;
        int top = ring, left = ring, bottom = n - 1 - ring, right = m - 1 - ring;
        int[] strip = new int[2 * (bottom - top) + 2 * (right - left)];
        int i = 0;
        for (int col = left; col < right; col++) strip[i++] = a[top][col];
        for (int row = top; row < bottom; row++) strip[i++] = a[row][right];
        for (int col = right; col > left; col--) strip[i++] = a[bottom][col];
        for (int row = bottom; row > top; row--) strip[i++] = a[row][left];
        return strip;
    }

    static int[] shifted(int[] strip, int r) {
        int length = strip.length;
        int shift = r % length; // each ring has its own length ‖ 길이는 테두리마다 다릅니다
        int[] next = new int[length];
        for (int i = 0; i < length; i++) next[i] = strip[(i + shift) % length];
        return next;
    }

    static void writeBack(int[][] a, int ring, int[] strip) {
        int n = a.length, m = a[0].length;
        int top = ring, left = ring, bottom = n - 1 - ring, right = m - 1 - ring;
        int i = 0;
        for (int col = left; col < right; col++) a[top][col] = strip[i++];
        for (int row = top; row < bottom; row++) a[row][right] = strip[i++];
        for (int col = right; col > left; col--) a[bottom][col] = strip[i++];
        for (int row = bottom; row > top; row--) a[row][left] = strip[i++];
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
            int[] strip = unroll(a, ring);
            writeBack(a, ring, shifted(strip, r));
        }

        StringBuilder out = new StringBuilder();
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) out.append(a[row][col]).append(col + 1 < m ? ' ' : '\n');
        }
        System.out.print(out);
    }
}
