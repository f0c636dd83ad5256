import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Scanner;

class MasterMind {

    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(new File("MIND.DAT"));
        PrintWriter pw = new PrintWriter("MIND.OUT");
        ArrayList<int[]> guesses = new ArrayList<>();
        ArrayList<int[]> scores = new ArrayList<>();

        int[] secret = readRow(sc);
        while (sc.hasNextInt()) {
            int[] guess = readRow(sc);
            int[] score = grade(secret, guess);
            boolean consistent = true;
            for (int i = 0; i < guesses.size(); i++) {
                if (!Arrays.equals(grade(guess, guesses.get(i)), scores.get(i))) {
                    consistent = false;
                }
            }
            pw.println(score[0] + " " + score[1] + " " + (consistent ? "C" : "N"));
            guesses.add(guess);
            scores.add(score);
        }
        sc.close();
        pw.close();
    }

    static int[] readRow(Scanner sc) {
        int[] row = new int[5];
        for (int i = 0; i < row.length; i++) {
            row[i] = sc.nextInt();
        }
        return row;
    }

    // index 0 is exact, index 1 is near
    static int[] grade(int[] secret, int[] guess) {
        int[] result = new int[2];
        boolean[] taken = new boolean[5];
        for (int i = 0; i < 5; i++) {
            if (secret[i] == guess[i]) {
                result[0]++;
                taken[i] = true;
            }
        }
        for (int i = 0; i < 5; i++) {
            if (secret[i] == guess[i]) {
                continue;
            }
            for (int j = 0; j < 5; j++) {
                if (!taken[j] && secret[j] == guess[i]) {
                    taken[j] = true;
                    result[1]++;
                    break;
                }
            }
        }
        return result;
    }
}
