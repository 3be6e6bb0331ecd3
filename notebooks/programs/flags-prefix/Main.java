import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    // sum[row][col] adds the first row rows and col columns. ‖ sum[row][col]은 위쪽 row개 행, 왼쪽 col개 열의 합입니다.
    static int[][] prefixTable(int[][] a) {
        int n = a.length, m = a[0].length;
        int[][] sum = new int[n + 1][m + 1];
        for (int row = 0; row < n; row++)
            for (int col = 0; col < m; col++)
                sum[row + 1][col + 1] = sum[row][col + 1] + sum[row + 1][col] - sum[row][col] + a[row][col];
        return sum;
    }

    static int rectangleSum(int[][] sum, int top, int left, int bottom, int right) {
        return sum[bottom + 1][right + 1] - sum[top][right + 1] - sum[bottom + 1][left] + sum[top][left];
    }

    static int countFlags(int[][] board, int k) {
        int n = board.length, m = board[0].length, flags = 0;
        int[][] sum = prefixTable(board);
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) {
                // Cut the window down to the board. ‖ 영역을 게임판에 맞게 자릅니다.
                int top = Math.max(row - 1, 0), bottom = Math.min(row + 1, n - 1);
                int left = Math.max(col - 1, 0), right = Math.min(col + 1, m - 1);
                if (board[row][col] == 0 && rectangleSum(sum, top, left, bottom, right) == k) flags++;
            }
        }
        return flags;
    }

    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), k = nextInt();
        int[][] board = new int[n][n];
        for (int row = 0; row < n; row++)
            for (int col = 0; col < n; col++) board[row][col] = nextInt();

        System.out.println(countFlags(board, k));
    }
}
