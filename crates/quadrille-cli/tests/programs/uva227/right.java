import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        StringBuilder out = new StringBuilder();
        int[] dx = {-1, 1, 0, 0}, dy = {0, 0, -1, 1};
        for (int t = 1; in.hasNextLine(); t++) {
            String first = in.nextLine();
            if (first.equals("Z")) break;
            char[][] a = new char[5][];
            int x = 0, y = 0;
            for (int i = 0; i < 5; i++) {
                String row = ((i == 0 ? first : in.nextLine()) + " ").substring(0, 5);
                a[i] = row.toCharArray();
                if (row.contains(" ")) {
                    x = i;
                    y = row.indexOf(' ');
                }
            }
            StringBuilder moves = new StringBuilder();
            while (moves.indexOf("0") < 0) moves.append(in.nextLine().replace(" ", ""));
            boolean legal = true;
            for (int i = 0; moves.charAt(i) != '0'; i++) {
                int d = "ABLR".indexOf(moves.charAt(i));
                if (d < 0 || x + dx[d] < 0 || x + dx[d] > 4 || y + dy[d] < 0 || y + dy[d] > 4) {
                    legal = false;
                    break;
                }
                a[x][y] = a[x + dx[d]][y + dy[d]];
                x += dx[d];
                y += dy[d];
                a[x][y] = ' ';
            }
            if (t > 1) out.append('\n');
            out.append("Puzzle #").append(t).append(":\n");
            if (!legal) {
                out.append("This puzzle has no final configuration.\n");
                continue;
            }
            for (char[] row : a) {
                for (int j = 0; j < 5; j++) out.append(row[j]).append(j < 4 ? ' ' : '\n');
            }
        }
        System.out.print(out);
    }
}
