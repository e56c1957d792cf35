// Bug: the moves go into an array of 200, and a longer list throws.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

class Main {
    static char[] ops = new char[200];

    static boolean apply(char[] cells, int count) {
        int p = new String(cells).indexOf(' ');
        for (int i = 0; i < count; i++) {
            int q = -1;
            if (ops[i] == 'A') q = p - 5;
            if (ops[i] == 'B') q = p + 5;
            if (ops[i] == 'L' && p % 5 != 0) q = p - 1;
            if (ops[i] == 'R' && p % 5 != 4) q = p + 1;
            if (q < 0 || q > 24) return false;
            cells[p] = cells[q];
            cells[q] = ' ';
            p = q;
        }
        return true;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String line;
        int id = 0;
        while ((line = br.readLine()) != null && !line.equals("Z")) {
            String all = String.format("%-5s", line);
            for (int i = 1; i < 5; i++) all += String.format("%-5s", br.readLine());
            char[] cells = all.toCharArray();
            int count = 0;
            for (int c = br.read(); c != '0' && c != -1; c = br.read()) {
                if (c > ' ') ops[count++] = (char) c;
            }
            br.readLine();
            if (id++ > 0) System.out.println();
            System.out.println("Puzzle #" + id + ":");
            if (apply(cells, count)) {
                for (int i = 0; i < 25; i++) System.out.print(cells[i] + (i % 5 == 4 ? "\n" : " "));
            } else {
                System.out.println("This puzzle has no final configuration.");
            }
        }
    }
}
