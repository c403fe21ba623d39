// Plays Moth with the generated Dart models, over dart:io: play.dart SERVER.
import 'dart:convert';
import 'dart:io';
import 'dart:math';

import 'bananamoth-dart/lib/models.dart';

final http = HttpClient();
var keys = 0;

Future<dynamic> call(String url, String? token, [Object? body]) async {
  final key = '${keys++}';
  while (true) {
    try {
      final request = await http.openUrl(body == null ? 'GET' : 'POST', Uri.parse(url));
      if (token != null) request.headers.add('Authorization', 'Bearer $token');
      if (body != null) {
        final bytes = utf8.encode(jsonEncode(body));
        request.headers
          ..add('Idempotency-Key', key)
          ..contentType = ContentType.json
          ..contentLength = bytes.length;
        request.add(bytes);
      }
      return jsonDecode(await utf8.decodeStream(await request.close()));
    } on HttpException {
      await Future.delayed(Duration(milliseconds: 50));
    }
  }
}

Future<void> main(List<String> arguments) async {
  final api = '${arguments[0]}/api/v1';
  final players = [
    for (final name in ['A', 'B'])
      Session.fromJson(await call('$api/guests/', null, NewGuest(name: name)))!.token,
  ];
  final [host, other] = players;
  final options = MothOptions(catchSeconds: Optional.present(0), deck: Optional.absent());
  final request = NewMothMatch(game: NewMothMatchGameEnum.moth, options: Optional.present(options));
  var match = Match.fromJson(await call('$api/matches/', host, request))!;
  final path = '$api/matches/${match.id}';
  final unknown = {UnknownState.fromJson(match.state)!.type, match.judge};
  await call('$api/matches/join/', other, Joining(code: match.code));
  final refusal = ProblemDetails.fromJson(await call('$path/start/', other, {}))!;
  match = Match.fromJson(await call('$path/start/', host, {}))!;
  while (match.status == 'playing') {
    final player = players[MothState.fromJson(match.state)!.active];
    for (final legal in Match.fromJson(await call('$path/', player))!.legalActions) {
      final type = UnknownLegalAction.fromJson(legal)!.type;
      final action = switch (type) {
        'lay' => LayAction(
          type: LayActionTypeEnum.lay,
          card: LegalLay.fromJson(legal)!.cards.reduce(max),
        ),
        'announce' => AnnounceAction(type: AnnounceActionTypeEnum.announce),
        _ => null,
      };
      if (type == 'wink') unknown.add(type);
      if (action != null) match = Match.fromJson(await call('$path/actions/', player, action))!;
    }
  }
  final events = EventPage.fromJson(await call('$path/events/', host))!.results;
  unknown.addAll(events.map((one) => UnknownEvent.fromJson(one)!.type).where('confetti'.contains));
  final report = {
    'token': host,
    'match': match.id,
    'scores': MatchFinishedEvent.fromJson(events.last)!.data.result.scores,
    'events': events.length,
    'unknown': unknown.toList(),
    'refusal': refusal.code,
  };
  print(jsonEncode(report));
  http.close();
}
