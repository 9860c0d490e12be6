// Has a program of target sum marked. Usage: Upload URL KEY FILE...

import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.openapitools.client.ApiClient;
import org.openapitools.client.api.TargetSumApi;
import org.openapitools.client.model.Grade;

public class Upload {
    public static void main(String[] arguments) throws Exception {
        ApiClient client = new ApiClient();
        client.updateBaseUri(arguments[0]);
        Map<String, String> key = Map.of("X-API-Key", arguments[1]);
        List<File> files = Arrays.stream(arguments).skip(2).map(File::new).toList();

        String rules = "{\"tolerance\": 3}";
        // The nulls are the weights, the maximum score and the scheme.
        Grade grade = new TargetSumApi(client).gradeTargetSum(files, rules, null, null, null, key);
        System.out.printf("%s: %.0f%n", grade.getVerdict(), grade.getScore());
    }
}
