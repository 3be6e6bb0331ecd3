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

    // right, down, left, up ‖ 오른쪽, 아래, 왼쪽, 위
    static final int[] dr = {0, 1, 0, -1};
    static final int[] dc = {1, 0, -1, 0};

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt();
        int[][] a = new int[n][m];
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) a[row][col] = nextInt();
        }

        StringBuilder out = new StringBuilder();
        boolean[][] visited = new boolean[n][m];
        int row = 0, col = 0, dir = 0;
        for (int i = 0; i < n * m; i++) {
            out.append(a[row][col]).append(i + 1 < n * m ? ' ' : '\n');
            visited[row][col] = true;
            int nextRow = row + dr[dir], nextCol = col + dc[dir];
            boolean outside = nextRow < 0 || nextRow >= n || nextCol < 0 || nextCol >= m;
            if (outside || visited[nextRow][nextCol]) dir = (dir + 1) % 4; // blocked, so turn ‖ 막혔으므로 방향을 꺾습니다
            row += dr[dir];
            col += dc[dir];
        }
        System.out.print(out);
    }
}
