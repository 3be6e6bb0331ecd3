import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Solution { // not Main ‖ Main이 아닙니다
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static int countFlags(int[][] board, int k) {
        int n = board.length;
        int flags = 0; // starts afresh for every case ‖ 테스트 케이스마다 0부터 다시 셉니다
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) {
                int clouds = 0;
                for (int r = Math.max(row - 1, 0); r < Math.min(row + 2, n); r++) {
                    for (int c = Math.max(col - 1, 0); c < Math.min(col + 2, n); c++) clouds += board[r][c];
                }
                if (board[row][col] == 0 && clouds == k) flags++;
            }
        }
        return flags;
    }

    public static void main(String[] args) throws IOException {
        int T = nextInt();
        for (int tc = 1; tc <= T; tc++) {
            int n = nextInt(), k = nextInt();
            int[][] board = new int[n][n];
            for (int row = 0; row < n; row++) {
                for (int col = 0; col < n; col++) board[row][col] = nextInt();
            }
            System.out.println("#" + tc + " " + countFlags(board, k));
        }
    }
}
