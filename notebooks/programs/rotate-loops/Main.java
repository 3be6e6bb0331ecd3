import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    static void shiftRing(int[][] a, int ring) {
        int n = a.length, m = a[0].length;
        int top = ring, left = ring, bottom = n - 1 - ring, right = m - 1 - ring;
        int saved = a[top][left]; // the first copy overwrites it ‖ 첫 번째 복사가 이 칸을 덮어씁니다
        for (int col = left; col < right; col++) a[top][col] = a[top][col + 1];
        for (int row = top; row < bottom; row++) a[row][right] = a[row + 1][right];
        for (int col = right; col > left; col--) a[bottom][col] = a[bottom][col - 1];
        for (int row = bottom; row > top; row--) a[row][left] = a[row - 1][left];
        a[top + 1][left] = saved;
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
            for (int i = 0; i < r; i++) shiftRing(a, ring);
        }

        StringBuilder out = new StringBuilder();
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) out.append(a[row][col]).append(col + 1 < m ? ' ' : '\n');
        }
        System.out.print(out);
    }
}
