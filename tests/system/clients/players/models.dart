// Heads the generated models in place of api.dart, which needs packages from pub.dev.
// The check appends a `part` line for each generated file that needs none.
// @dart=2.18
library openapi.api;

import 'dart:convert';

/*PARTS*/

// What the models use of the packages `collection` and `http`, and of api.dart.
class _DeepEquality {
  const _DeepEquality();
  bool equals(Object? one, Object? other) => jsonEncode(one) == jsonEncode(other);
}

typedef Response = dynamic;

const _deepEquality = _DeepEquality();
const _delimiters = {'csv': ','};

bool _isEpochMarker(String? pattern) => false;
