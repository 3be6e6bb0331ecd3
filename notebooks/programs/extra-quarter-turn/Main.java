import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    static void transpose(int[][] a) {
        int n = a.length;
        for (int row = 0; row < n; row++) {
            for (int col = row + 1; col < n; col++) { // only above the diagonal ‖ 대각선 위쪽만
                int saved = a[row][col];
                a[row][col] = a[col][row];
                a[col][row] = saved;
            }
        }
    }

    static void flipLeftRight(int[][] a) {
        int n = a.length, m = a[0].length;
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m / 2; col++) { // only the left half ‖ 왼쪽 절반만
                int saved = a[row][col];
                a[row][col] = a[row][m - 1 - col];
                a[row][m - 1 - col] = saved;
            }
        }
    }

    static void turnRight(int[][] a) {
        transpose(a);
        flipLeftRight(a);
    }

    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int[][] a = new int[n][n];
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) a[row][col] = nextInt();
        }

        turnRight(a);

        StringBuilder out = new StringBuilder();
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) out.append(a[row][col]).append(col + 1 < n ? ' ' : '\n');
        }
        System.out.print(out);
    }
}
