import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;

/** Makes guests with the JDK's client, which by default asks to upgrade plain HTTP to HTTP/2. */
public class NewGuests {
    public static void main(String[] arguments) throws Exception {
        HttpClient client = HttpClient.newHttpClient();
        for (String name : new String[] {"Sized", "Chunked", "Expecting"}) {
            BodyPublisher body = BodyPublishers.ofString("{\"name\": \"" + name + "\"}");
            HttpRequest request = HttpRequest.newBuilder(URI.create(arguments[0] + "/api/v1/guests/"))
                .header("Content-Type", "application/json")
                .expectContinue(name.equals("Expecting"))
                .POST(name.equals("Chunked") ? BodyPublishers.fromPublisher(body) : body)
                .build();
            System.out.println(client.send(request, BodyHandlers.ofString()).body());
        }
    }
}
