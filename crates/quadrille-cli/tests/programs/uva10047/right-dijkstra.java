import java.util.PriorityQueue;
import java.util.Scanner;

class Main {
    static final int[] DR = {-1, 0, 1, 0}, DC = {0, 1, 0, -1};

    static int solve(String[] grid, int m, int n) {
        boolean[][][][] done = new boolean[m][n][4][5];
        PriorityQueue<int[]> pq = new PriorityQueue<>((a, b) -> a[0] - b[0]);
        for (int i = 0; i < m; i++) {
            if (grid[i].contains("S")) pq.add(new int[] {0, i, grid[i].indexOf('S'), 0, 0});
        }
        while (!pq.isEmpty()) {
            int[] u = pq.poll();
            int time = u[0], r = u[1], c = u[2], dir = u[3], color = u[4];
            if (done[r][c][dir][color]) continue;
            done[r][c][dir][color] = true;
            if (grid[r].charAt(c) == 'T' && color == 0) return time;
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= m || nc < 0 || nc >= n || grid[nr].charAt(nc) == '#') continue;
                int turns = Math.min(Math.abs(d - dir), 4 - Math.abs(d - dir));
                pq.add(new int[] {time + turns + 1, nr, nc, d, (color + 1) % 5});
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int k = 1; sc.hasNextInt(); k++) {
            int m = sc.nextInt(), n = sc.nextInt();
            if (m == 0 && n == 0) break;
            String[] grid = new String[m];
            for (int i = 0; i < m; i++) grid[i] = sc.next();
            int time = solve(grid, m, n);
            if (k > 1) System.out.println();
            System.out.println("Case #" + k);
            System.out.println(time < 0 ? "destination not reachable" : "minimum time = " + time + " sec");
        }
    }
}
