import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

class Mind {
    record Score(int exact, int near) {}

    record Row(int[] pegs) {
        static Row parse(String line) {
            return new Row(Arrays.stream(line.trim().split(" ")).mapToInt(Integer::parseInt).toArray());
        }

        int count(int colour) {
            return (int) Arrays.stream(pegs).filter(p -> p == colour).count();
        }

        /** The score is symmetric, so either row can be the secret. */
        Score against(Row other) {
            int exact = (int) IntStream.range(0, pegs.length).filter(i -> pegs[i] == other.pegs[i]).count();
            int matches = IntStream.range(0, 10).map(c -> Math.min(count(c), other.count(c))).sum();
            return new Score(exact, matches - exact);
        }
    }

    public static void main(String[] args) throws IOException {
        List<Row> rows = Files.readAllLines(Path.of("MIND.DAT")).stream()
                .filter(line -> !line.isBlank())
                .map(Row::parse)
                .toList();
        Row secret = rows.get(0);

        List<String> report = new ArrayList<>();
        for (int turn = 1; turn < rows.size(); turn++) {
            Row guess = rows.get(turn);
            Score score = guess.against(secret);
            boolean consistent = rows.subList(1, turn).stream()
                    .allMatch(earlier -> earlier.against(guess).equals(earlier.against(secret)));
            report.add(String.format("%d %d %s", score.exact(), score.near(), consistent ? "C" : "N"));
        }
        Files.write(Path.of("MIND.OUT"), report);
    }
}
