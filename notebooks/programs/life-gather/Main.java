import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static final int[] dr = {-1, -1, -1, 0, 0, 1, 1, 1};
    static final int[] dc = {-1, 0, 1, -1, 1, -1, 0, 1};

    static int aliveAround(int[][] board, int row, int col) {
        int n = board.length, m = board[0].length, alive = 0;
        for (int dir = 0; dir < 8; dir++) {
            int nextRow = row + dr[dir], nextCol = col + dc[dir];
            if (0 <= nextRow && nextRow < n && 0 <= nextCol && nextCol < m) alive += board[nextRow][nextCol];
        }
        return alive;
    }

    static int[][] generation(int[][] board) {
        int n = board.length, m = board[0].length;
        int[][] next = new int[n][m]; // read board, write next ‖ board에서 읽고 next에 씁니다
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) {
                int alive = aliveAround(board, row, col);
                if (alive == 3 || (alive == 2 && board[row][col] == 1)) next[row][col] = 1;
            }
        }
        return next;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt(), t = nextInt();
        int[][] board = new int[n][m];
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) board[row][col] = nextInt();
        }

        for (int i = 0; i < t; i++) board = generation(board);

        StringBuilder out = new StringBuilder();
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) out.append(board[row][col]).append(col + 1 < m ? ' ' : '\n');
        }
        System.out.print(out);
    }
}
