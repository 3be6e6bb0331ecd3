import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayList;
import java.util.List;

public class Main {
    static final int[] dr = {-1, -1, -1, 0, 0, 1, 1, 1};
    static final int[] dc = {-1, 0, 1, -1, 1, -1, 0, 1};

    static int[][] scatter(int[][] board) {
        int n = board.length, m = board[0].length;
        int[][] value = new int[n][m];
        // List the clouds, and mark them. ‖ 구름을 목록에 모으고 표시합니다.
        List<int[]> clouds = new ArrayList<>();
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) {
                if (board[row][col] == 1) {
                    value[row][col] = -1;
                    clouds.add(new int[] {row, col});
                }
            }
        }
        // Add 1 around each cloud. ‖ 구름마다 주변에 1을 더합니다.
        for (int[] cloud : clouds) {
            for (int dir = 0; dir < 8; dir++) {
                int nextRow = cloud[0] + dr[dir], nextCol = cloud[1] + dc[dir];
                boolean onBoard = 0 <= nextRow && nextRow < n && 0 <= nextCol && nextCol < m;
                if (onBoard && value[nextRow][nextCol] != -1) value[nextRow][nextCol]++;
            }
        }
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

        System.out.println(countEqual(scatter(board), k));
    }
}
