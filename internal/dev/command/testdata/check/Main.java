import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** Counts flags as a contestant does in Java, but with no bounds check. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    int k = in.nextInt();
    int[][] board = new int[n][n];
    List<int[]> clouds = new ArrayList<>();
    for (int i = 0; i < n * n; i++) {
      if (in.next().equals("1")) {
        board[i / n][i % n] = -1;
        clouds.add(new int[] {i / n, i % n});
      }
    }
    for (int[] cloud : clouds) {
      for (int d = 0; d < 9; d++) {
        int y = cloud[0] + d / 3 - 1;
        int x = cloud[1] + d % 3 - 1;
        if (board[y][x] != -1) board[y][x]++;
      }
    }
    int count = 0;
    for (int[] row : board) for (int value : row) if (value == k) count++;
    System.out.println(count);
  }
}
