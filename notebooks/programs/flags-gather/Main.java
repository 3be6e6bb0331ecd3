import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    static final int[] dr = {-1, -1, -1, 0, 0, 1, 1, 1};
    static final int[] dc = {-1, 0, 1, -1, 1, -1, 0, 1};

    static int cloudsAround(int[][] board, int row, int col) {
        int n = board.length, m = board[0].length, clouds = 0;
        for (int dir = 0; dir < 8; dir++) {
            int nextRow = row + dr[dir], nextCol = col + dc[dir];
            // Check first, then read. ‖ 범위를 먼저 검사하고 나서 읽습니다.
            if (0 <= nextRow && nextRow < n && 0 <= nextCol && nextCol < m) clouds += board[nextRow][nextCol];
        }
        return clouds;
    }

    static int[][] gather(int[][] board) {
        int n = board.length, m = board[0].length;
        // Read board, and write value. ‖ board에서 읽고 value에 적습니다.
        int[][] value = new int[n][m];
        for (int row = 0; row < n; row++)
            for (int col = 0; col < m; col++) value[row][col] = board[row][col] == 1 ? -1 : cloudsAround(board, row, col);
        return value;
    }

    static int countEqual(int[][] value, int k) {
        int flags = 0;
        for (int[] cells : value)
            for (int cell : cells)
                if (cell == k) flags++;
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

        System.out.println(countEqual(gather(board), k));
    }
}
