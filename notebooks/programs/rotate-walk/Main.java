import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    // right, down, left, up ‖ 오른쪽, 아래, 왼쪽, 위
    static final int[] dr = {0, 1, 0, -1};
    static final int[] dc = {1, 0, -1, 0};

    static void turnRing(int[][] a, int[][] next, boolean[][] visited, int ring) {
        int n = a.length, m = a[0].length;
        int row = ring, col = ring, dir = 0;
        while (dir < 4) {
            int nextRow = row + dr[dir], nextCol = col + dc[dir];
            boolean outside = nextRow < 0 || nextRow >= n || nextCol < 0 || nextCol >= m;
            if (outside || visited[nextRow][nextCol]) {
                dir++; // blocked, so turn ‖ 막혔으므로 방향을 꺾습니다
                continue;
            }
            next[row][col] = a[nextRow][nextCol];
            visited[nextRow][nextCol] = true;
            row = nextRow;
            col = nextCol;
        }
    }

    static int[][] rotateOnce(int[][] a) {
        int n = a.length, m = a[0].length;
        int[][] next = new int[n][];
        for (int row = 0; row < n; row++) next[row] = a[row].clone();
        boolean[][] visited = new boolean[n][m];
        for (int ring = 0; ring < Math.min(n, m) / 2; ring++) turnRing(a, next, visited, ring);
        return next;
    }

    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt(), r = nextInt();
        int[][] a = new int[n][m];
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) a[row][col] = nextInt();
        }

        for (int i = 0; i < r; i++) a = rotateOnce(a);

        StringBuilder out = new StringBuilder();
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) out.append(a[row][col]).append(col + 1 < m ? ' ' : '\n');
        }
        System.out.print(out);
    }
}
