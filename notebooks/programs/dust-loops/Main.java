import java.util.Scanner;

public class Main {
    static final int[] dr = {0, 1, 0, -1};
    static final int[] dc = {1, 0, -1, 0};

    static int[][] spread(int[][] room) {
        int n = room.length, m = room[0].length;
        int[][] next = new int[n][]; // read room, write next ‖ room에서 읽고 next에 씁니다
        for (int row = 0; row < n; row++) next[row] = room[row].clone();
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) {
                if (room[row][col] < 5) continue;
                int share = room[row][col] / 5;
                for (int dir = 0; dir < 4; dir++) {
                    int nextRow = row + dr[dir], nextCol = col + dc[dir];
                    if (nextRow < 0 || nextRow >= n || nextCol < 0 || nextCol >= m) continue;
                    if (room[nextRow][nextCol] == -1) continue;
                    next[nextRow][nextCol] += share;
                    next[row][col] -= share;
                }
            }
        }
        return next;
    }

    static void blowUpper(int[][] room, int upper) {
        int right = room[0].length - 1;
        for (int row = upper - 1; row > 0; row--) room[row][0] = room[row - 1][0];
        for (int col = 0; col < right; col++) room[0][col] = room[0][col + 1];
        for (int row = 0; row < upper; row++) room[row][right] = room[row + 1][right];
        for (int col = right; col > 1; col--) room[upper][col] = room[upper][col - 1];
        room[upper][1] = 0;
    }

    static void blowLower(int[][] room, int lower) {
        int bottom = room.length - 1, right = room[0].length - 1;
        for (int row = lower + 1; row < bottom; row++) room[row][0] = room[row + 1][0];
        for (int col = 0; col < right; col++) room[bottom][col] = room[bottom][col + 1];
        for (int row = bottom; row > lower; row--) room[row][right] = room[row - 1][right];
        for (int col = right; col > 1; col--) room[lower][col] = room[lower][col - 1];
        room[lower][1] = 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), t = in.nextInt();
        int[][] room = new int[n][m];
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) room[row][col] = in.nextInt();
        }
        int upper = 0;
        while (room[upper][0] != -1) upper++;

        for (int i = 0; i < t; i++) {
            room = spread(room);
            blowUpper(room, upper);
            blowLower(room, upper + 1);
        }

        int total = 0;
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) {
                if (room[row][col] > 0) total += room[row][col];
            }
        }
        System.out.println(total);
    }
}
