import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    // Counts the candidates that have k clouds around them. ‖ 후보 중에서 주변의 구름이 k개인 칸을 셉니다.
    static int countRow(long above, long here, long below, long cells, int k) {
        long[] neighbours = {above << 1, above, above >>> 1, here << 1, here >>> 1, below << 1, below, below >>> 1};
        long[] planes = new long[4];
        for (long carry : neighbours) {
            for (int place = 0; place < 4; place++) {
                long digit = planes[place];
                planes[place] = digit ^ carry;
                carry = digit & carry;
            }
        }
        for (int place = 0; place < 4; place++) cells &= ((k >> place) & 1) == 1 ? planes[place] : ~planes[place];
        return Long.bitCount(cells);
    }

    static int countFlags(int[][] board, int k) {
        int n = board.length, m = board[0].length, flags = 0;
        for (int left = 0; left < m; left += 62) {
            // Bits 0 and 63 are only neighbours. ‖ 0번과 63번 비트는 이웃으로만 씁니다.
            long columns = ((1L << Math.min(62, m - left)) - 1) << 1;
            long[] rows = new long[n + 2];
            for (int row = 0; row < n; row++)
                for (int col = Math.max(left - 1, 0); col <= Math.min(left + 62, m - 1); col++)
                    rows[row + 1] |= (long) board[row][col] << (col - left + 1);
            for (int row = 1; row <= n; row++)
                flags += countRow(rows[row - 1], rows[row], rows[row + 1], columns & ~rows[row], k);
        }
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

        System.out.println(countFlags(board, k));
    }
}
