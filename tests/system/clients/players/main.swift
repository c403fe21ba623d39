// Plays Moth with the generated Swift client alone: play SERVER.
import Foundation
import OpenAPIClient

func configuration(token: String? = nil) -> OpenAPIClientAPIConfiguration {
    OpenAPIClientAPIConfiguration(
        basePath: CommandLine.arguments[1],
        customHeaders: token.map { ["Authorization": "Bearer \($0)"] } ?? [:],
        apiResponseQueue: .global()
    )
}

/// The status is negative if no answer came.
func parts(of error: ErrorResponse) -> (status: Int, body: Data?) {
    switch error {
    case .error(let status, let body, _, _): (status, body)
    }
}

func send(_ action: Action, in id: String, as token: String) async throws -> Match {
    let key = UUID().uuidString
    while true {
        do {
            return try await PlayAPI.act(
                id: id, action: action, idempotencyKey: key, apiConfiguration: configuration(token: token))
        } catch {
            if parts(of: error).status > 0 { throw error }
            try await Task.sleep(for: .milliseconds(50))
        }
    }
}

var tokens: [String] = []
for name in ["A", "B"] {
    let guest = NewGuest(name: name)
    tokens.append(try await AccountsAPI.createGuest(newGuest: guest, apiConfiguration: configuration()).token)
}
let (host, other) = (configuration(token: tokens[0]), configuration(token: tokens[1]))
let new = NewMothMatch(game: .moth, options: MothOptions(catchSeconds: 0))
var match = try await LobbyAPI.createMatch(newMatch: .typeNewMothMatch(new), apiConfiguration: host)
// A Swift client is told that a member is unknown, but not its tag.
var unknown: Set = [match.judge]
if match.state == .unknownDefaultOpenApi { unknown.insert("waiting_room") }
_ = try await LobbyAPI.joinMatch(joining: Joining(code: match.code), apiConfiguration: other)
var refusal = ""
do {
    _ = try await LobbyAPI.startMatch(id: match.id, apiConfiguration: other)
} catch {
    refusal = try JSONDecoder().decode(ProblemDetails.self, from: parts(of: error).body!).code
}
match = try await LobbyAPI.startMatch(id: match.id, apiConfiguration: host)
while match.status == "playing", case .typeMothState(let state) = match.state {
    let token = tokens[state.active]
    let mine = try await PlayAPI.getMatch(id: match.id, apiConfiguration: configuration(token: token))
    for legal in mine.legalActions {
        switch legal {
        case .typeLegalLay(let lay):
            let action = LayAction(type: .lay, card: lay.cards.max()!)
            match = try await send(.typeLayAction(action), in: match.id, as: token)
        case .typeLegalAnnounce:
            match = try await send(.typeAnnounceAction(AnnounceAction(type: .announce)), in: match.id, as: token)
        case .unknownDefaultOpenApi:
            unknown.insert("wink")
        default:
            break
        }
    }
}
let events = try await PlayAPI.listEvents(id: match.id, apiConfiguration: host).results
if events.contains(.unknownDefaultOpenApi) { unknown.insert("confetti") }
let report: [String: Any] = [
    "token": tokens[0], "match": match.id, "scores": match.result!.scores,
    "events": events.count, "unknown": Array(unknown), "refusal": refusal,
]
print(String(decoding: try JSONSerialization.data(withJSONObject: report), as: UTF8.self))
