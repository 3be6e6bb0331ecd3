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

    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt();
        int[][] board = new int[n][m];
        for (int row = 0; row < n; row++)
            for (int col = 0; col < m; col++) board[row][col] = nextInt();

        StringBuilder out = new StringBuilder();
        for (int row = 0; row < n; row++)
            for (int col = 0; col < m; col++) out.append(cloudsAround(board, row, col)).append(col < m - 1 ? ' ' : '\n');
        System.out.print(out);
    }
}
