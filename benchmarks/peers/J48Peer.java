import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import weka.classifiers.trees.J48;
import weka.core.Instances;
import weka.core.Utils;

/** Runs J48 once for each line of input: an ARFF file, options and repeats, separated by tabs. */
public class J48Peer {
    public static void main(String[] arguments) throws Exception {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        var jobs = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line; (line = jobs.readLine()) != null; ) {
            String[] job = line.split("\t");
            Instances data;
            try (var file = Files.newBufferedReader(Path.of(job[0]), StandardCharsets.ISO_8859_1)) {
                data = new Instances(file);
            }
            data.setClassIndex(data.numAttributes() - 1);
            J48 tree = new J48();
            tree.setOptions(Utils.splitOptions(job[1]));
            if (!tree.getCapabilities().test(data)) {
                System.out.println("refused\n#job");
                continue;
            }
            long fastest = Long.MAX_VALUE;
            for (int repeat = Integer.parseInt(job[2]); repeat > 0; repeat--) {
                long start = clock.getCurrentThreadCpuTime();
                tree.buildClassifier(data);
                fastest = Math.min(fastest, clock.getCurrentThreadCpuTime() - start);
            }
            var report = new StringBuilder(tree + "\n#part\n" + fastest + "\n#part\n");
            for (int row = 0; row < data.numInstances(); row++) {
                for (double chance : tree.distributionForInstance(data.instance(row))) {
                    report.append(chance).append(' ');
                }
            }
            System.out.println(report + "\n#job");
        }
    }
}
