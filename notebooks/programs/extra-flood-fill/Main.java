import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.Arrays;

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

    static char[][] openByQueue(int[][] board, int clickRow, int clickCol) {
        int n = board.length, m = board[0].length;
        char[][] screen = new char[n][m];
        for (char[] line : screen) Arrays.fill(line, '#');
        boolean[][] visited = new boolean[n][m];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        visited[clickRow][clickCol] = true;
        queue.add(new int[] {clickRow, clickCol});
        while (!queue.isEmpty()) {
            int[] front = queue.poll();
            int row = front[0], col = front[1];
            screen[row][col] = board[row][col] == 1 ? 'X' : (char) ('0' + cloudsAround(board, row, col));
            if (screen[row][col] != '0') continue;  // Only a 0 spreads. ‖ 0인 칸만 이웃을 엽니다.
            for (int dir = 0; dir < 8; dir++) {
                int nextRow = row + dr[dir], nextCol = col + dc[dir];
                if (0 <= nextRow && nextRow < n && 0 <= nextCol && nextCol < m && !visited[nextRow][nextCol]) {
                    visited[nextRow][nextCol] = true;  // Mark it as it joins. ‖ 큐에 넣을 때 표시합니다.
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }
        return screen;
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

        int row = nextInt(), col = nextInt();
        for (char[] line : openByQueue(board, row, col)) System.out.println(line);
    }
}
