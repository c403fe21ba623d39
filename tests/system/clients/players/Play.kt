// Plays Moth with the generated Kotlin models, over the JDK's HTTP client: PlayKt SERVER.
import com.google.gson.JsonElement
import java.io.IOException
import java.net.URI
import java.net.http.HttpClient
import java.net.http.HttpRequest
import java.net.http.HttpResponse
import java.util.UUID
import org.openapitools.client.infrastructure.Serializer.gson
import org.openapitools.client.models.*

val http: HttpClient = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build()
val JsonElement.type: String get() = asJsonObject["type"].asString

inline fun <reified T> JsonElement.to(): T = gson.fromJson(this, T::class.java)

inline fun <reified T> call(url: String, token: String?, body: Any? = null): T {
    val request = HttpRequest.newBuilder(URI(url)).header("Content-Type", "application/json")
    token?.let { request.header("Authorization", "Bearer $it") }
    body?.let {
        request.header("Idempotency-Key", UUID.randomUUID().toString())
        request.POST(HttpRequest.BodyPublishers.ofString(gson.toJson(it)))
    }
    while (true) {
        try {
            val answer = http.send(request.build(), HttpResponse.BodyHandlers.ofString())
            check(answer.statusCode() < 300 || T::class == ProblemDetails::class) { answer.body() }
            return gson.fromJson(answer.body(), T::class.java)
        } catch (_: IOException) {
            Thread.sleep(50)
        }
    }
}

fun main(arguments: Array<String>) {
    val api = "${arguments[0]}/api/v1"
    val (host, other) = listOf("A", "B").map { call<Session>("$api/guests/", null, NewGuest(it)).token }
    val new = NewMothMatch(NewMothMatch.Game.moth, options = MothOptions(catchSeconds = 0))
    var match = call<Match>("$api/matches/", host, new)
    val path = "$api/matches/${match.id}"
    val unknown = mutableSetOf(match.state.to<UnknownState>().type, match.judge)
    call<Match>("$api/matches/join/", other, Joining(match.code))
    val refusal = call<ProblemDetails>("$path/start/", other, emptyMap<String, Any>())
    match = call("$path/start/", host, emptyMap<String, Any>())
    while (match.status == "playing") {
        val state = match.state.to<MothState>()
        val player = listOf(host, other)[state.active]
        for (legal in call<Match>("$path/", player).legalActions) {
            val action: Any? = when (legal.type) {
                "lay" -> LayAction(LayAction.Type.lay, legal.to<LegalLay>().cards.max())
                "announce" -> AnnounceAction(AnnounceAction.Type.announce, state.turn)
                else -> null
            }
            if (legal.type == "wink") unknown += legal.type
            if (action != null) match = call("$path/actions/", player, action)
        }
    }
    val events = call<EventPage>("$path/events/", host).results
    unknown += events.map { it.to<UnknownEvent>().type }.filter { it == "confetti" }
    val report = mapOf(
        "token" to host,
        "match" to match.id,
        "scores" to events.last().to<MatchFinishedEvent>().data.result.scores,
        "events" to events.size,
        "unknown" to unknown,
        "refusal" to refusal.code,
    )
    println(gson.toJson(report))
}
