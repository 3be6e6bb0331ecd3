import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    static void turnBorder(int[][] a, int top, int left, int bottom, int right) {
        int saved = a[top][left];
        for (int row = top; row < bottom; row++) a[row][left] = a[row + 1][left];
        for (int col = left; col < right; col++) a[bottom][col] = a[bottom][col + 1];
        for (int row = bottom; row > top; row--) a[row][right] = a[row - 1][right];
        for (int col = right; col > left; col--) a[top][col] = a[top][col - 1];
        a[top][left + 1] = saved;
    }

    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt(), queries = nextInt();
        int[][] a = new int[n][m];
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) a[row][col] = nextInt();
        }

        for (int i = 0; i < queries; i++) {
            int top = nextInt(), left = nextInt(), bottom = nextInt(), right = nextInt();
            // The input counts from 1. ‖ 입력은 1부터 셉니다.
            turnBorder(a, top - 1, left - 1, bottom - 1, right - 1);
        }

        StringBuilder out = new StringBuilder();
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) out.append(a[row][col]).append(col + 1 < m ? ' ' : '\n');
        }
        System.out.print(out);
    }
}
