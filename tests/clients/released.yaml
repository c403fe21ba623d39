openapi: 3.0.3
info:
  title: bananamoth
  version: '1'
  description: |
    A referee for two party games, Cheating Moth and You Are a Banana.

    **To play:** make a guest, create or join a match, and send one of the match's `legal_actions` to
    `actions/`. The match alone is enough to draw a screen, and its events keep it current.

    - Send `Authorization: Bearer TOKEN`. Ids are opaque strings.
    - Times are UTC with exactly three decimals: `2026-01-31T18:00:05.250Z`.
    - Every error is `application/problem+json` with a stable `code`. A refused request changes nothing.
    - Give each POST a new `Idempotency-Key`, and repeat it with that key until you get an answer.
    - Later releases add events, fields and enum values. Ignore what you don't know.

    Pictures are by OpenMoji (CC BY-SA 4.0).
  license:
    name: MIT
paths:
  /api/v1/guests/:
    post:
      operationId: createGuest
      description: Play under a name, with no sign-up.
      summary: Play under a name, with no sign-up
      tags:
      - accounts
      security:
      - {}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              examples:
                example:
                  value:
                    token: bmt_…
                    user:
                      id: 5d1c1f0e-3b0a-4c57-9a55-0f6a8e2d7b41
                      name: Ada
                      username: null
                      is_guest: true
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'Correct these fields and send the request again: name.'
                    errors:
                      name:
                      - This field is required.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: Send a body of at most 64 KiB.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    code: server_error
                    detail: The server failed. Send the request again, with the same
                      Idempotency-Key.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The database is not available. Wait, then send the request
                      again with the same Idempotency-Key.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scope: public
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGuest'
            examples:
              guest:
                value:
                  name: Ada
  /api/v1/accounts/:
    post:
      operationId: createAccount
      description: With a guest's token, the guest becomes this account and keeps
        its id and history.
      summary: Register
      tags:
      - accounts
      security:
      - {}
      - bearer: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              examples:
                example:
                  value:
                    token: bmt_…
                    user:
                      id: 5d1c1f0e-3b0a-4c57-9a55-0f6a8e2d7b41
                      name: Ada
                      username: ada
                      is_guest: false
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'Correct these fields and send the request again: name.'
                    errors:
                      name:
                      - This field is required.
        '401':
          description: '`bad_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                bad_token:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: bad_token
                    detail: This token is unknown or revoked. Log in again.
        '403':
          description: '`missing_scope`, `suspended`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                missing_scope:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: missing_scope
                    detail: This API key lacks the scope `…`. Use a token that has
                      it.
                suspended:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: suspended
                    detail: This user is suspended. Ask the service's admins.
        '409':
          description: '`username_taken`, `already_registered`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                username_taken:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: username_taken
                    detail: This username is taken. Choose another, or log in.
                already_registered:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: already_registered
                    detail: This token is an account's. Send no token to make another
                      account.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: Send a body of at most 64 KiB.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    code: server_error
                    detail: The server failed. Send the request again, with the same
                      Idempotency-Key.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The database is not available. Wait, then send the request
                      again with the same Idempotency-Key.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scope: public
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAccount'
            examples:
              account:
                value:
                  username: ada
                  password: six moths in the garden
  /api/v1/tokens/:
    post:
      operationId: logIn
      description: Log in.
      summary: Log in
      tags:
      - accounts
      security:
      - {}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              examples:
                example:
                  value:
                    token: bmt_…
                    user:
                      id: 5d1c1f0e-3b0a-4c57-9a55-0f6a8e2d7b41
                      name: Ada
                      username: ada
                      is_guest: false
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'Correct these fields and send the request again: name.'
                    errors:
                      name:
                      - This field is required.
        '401':
          description: '`bad_credentials`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                bad_credentials:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: bad_credentials
                    detail: The username or the password is wrong. Check both and
                      try again.
        '403':
          description: '`suspended`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                suspended:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: suspended
                    detail: This user is suspended. Ask the service's admins.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: Send a body of at most 64 KiB.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    code: server_error
                    detail: The server failed. Send the request again, with the same
                      Idempotency-Key.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The database is not available. Wait, then send the request
                      again with the same Idempotency-Key.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scope: public
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Credentials'
            examples:
              account:
                value:
                  username: ada
                  password: six moths in the garden
  /api/v1/tokens/current/:
    delete:
      operationId: logOut
      description: 'Revokes the token that is sent. A guest can''t log in again: register
        first to keep its history.'
      summary: Log out
      tags:
      - accounts
      security:
      - bearer: []
      responses:
        '204':
          description: No Content
        '401':
          description: '`not_authenticated`, `bad_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Send a token in the header `Authorization: Bearer TOKEN`.'
                bad_token:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: bad_token
                    detail: This token is unknown or revoked. Log in again.
        '403':
          description: '`suspended`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                suspended:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: suspended
                    detail: This user is suspended. Ask the service's admins.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    code: server_error
                    detail: The server failed. Send the request again, with the same
                      Idempotency-Key.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The database is not available. Wait, then send the request
                      again with the same Idempotency-Key.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scope: any
  /api/v1/me/:
    get:
      operationId: getMe
      description: The caller.
      summary: The caller
      tags:
      - accounts
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/User'
              examples:
                example:
                  value:
                    id: 5d1c1f0e-3b0a-4c57-9a55-0f6a8e2d7b41
                    name: Ada
                    username: null
                    is_guest: true
        '401':
          description: '`not_authenticated`, `bad_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Send a token in the header `Authorization: Bearer TOKEN`.'
                bad_token:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: bad_token
                    detail: This token is unknown or revoked. Log in again.
        '403':
          description: '`suspended`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                suspended:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: suspended
                    detail: This user is suspended. Ask the service's admins.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    code: server_error
                    detail: The server failed. Send the request again, with the same
                      Idempotency-Key.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The database is not available. Wait, then send the request
                      again with the same Idempotency-Key.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scope: any
  /api/v1/keys/:
    get:
      operationId: listApiKeys
      description: 'Needs a log-in token: API keys can''t use this route.'
      summary: Your API keys, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 500
          type: string
        description: Where to go on. Take it from `next`.
      - in: query
        name: limit
        schema:
          default: 50
          maximum: 200
          minimum: 1
          type: integer
        description: The most results on a page.
      tags:
      - accounts
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApiKeyPage'
              examples:
                example:
                  value:
                    results:
                    - id: c0a3f7d2-64be-4f19-8d07-52e1b9a4c6f3
                      label: Referee service
                      scopes:
                      - matches:act
                      - matches:read
                      created_at: '2026-01-31T18:00:00.000Z'
                    next: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'Correct these fields and send the request again: name.'
                    errors:
                      name:
                      - This field is required.
        '401':
          description: '`not_authenticated`, `bad_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Send a token in the header `Authorization: Bearer TOKEN`.'
                bad_token:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: bad_token
                    detail: This token is unknown or revoked. Log in again.
        '403':
          description: '`suspended`, `missing_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                suspended:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: suspended
                    detail: This user is suspended. Ask the service's admins.
                missing_scope:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: missing_scope
                    detail: This API key lacks the scope `…`. Use a token that has
                      it.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    code: server_error
                    detail: The server failed. Send the request again, with the same
                      Idempotency-Key.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The database is not available. Wait, then send the request
                      again with the same Idempotency-Key.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scope: account
    post:
      operationId: createApiKey
      description: |-
        It acts as you, within its scopes, until you revoke it.

        Needs a log-in token: API keys can't use this route.
      summary: Make an API key for a service
      tags:
      - accounts
      security:
      - bearer: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IssuedApiKey'
              examples:
                example:
                  value:
                    id: c0a3f7d2-64be-4f19-8d07-52e1b9a4c6f3
                    label: Referee service
                    scopes:
                    - matches:act
                    - matches:read
                    created_at: '2026-01-31T18:00:00.000Z'
                    token: bmk_…
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'Correct these fields and send the request again: name.'
                    errors:
                      name:
                      - This field is required.
        '401':
          description: '`not_authenticated`, `bad_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Send a token in the header `Authorization: Bearer TOKEN`.'
                bad_token:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: bad_token
                    detail: This token is unknown or revoked. Log in again.
        '403':
          description: '`suspended`, `missing_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                suspended:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: suspended
                    detail: This user is suspended. Ask the service's admins.
                missing_scope:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: missing_scope
                    detail: This API key lacks the scope `…`. Use a token that has
                      it.
        '409':
          description: '`too_many_keys`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_keys:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: too_many_keys
                    detail: You have … API keys. Revoke one first.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: Send a body of at most 64 KiB.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    code: server_error
                    detail: The server failed. Send the request again, with the same
                      Idempotency-Key.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The database is not available. Wait, then send the request
                      again with the same Idempotency-Key.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scope: account
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewApiKey'
            examples:
              referee:
                value:
                  label: Referee service
                  scopes:
                  - matches:act
                  - matches:read
  /api/v1/keys/{id}/:
    delete:
      operationId: revokeApiKey
      description: 'Needs a log-in token: API keys can''t use this route.'
      summary: Revoke an API key
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - accounts
      security:
      - bearer: []
      responses:
        '204':
          description: No Content
        '401':
          description: '`not_authenticated`, `bad_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Send a token in the header `Authorization: Bearer TOKEN`.'
                bad_token:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: bad_token
                    detail: This token is unknown or revoked. Log in again.
        '403':
          description: '`suspended`, `missing_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                suspended:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: suspended
                    detail: This user is suspended. Ask the service's admins.
                missing_scope:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: missing_scope
                    detail: This API key lacks the scope `…`. Use a token that has
                      it.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is no such thing that you may see. Check the id.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    code: server_error
                    detail: The server failed. Send the request again, with the same
                      Idempotency-Key.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The database is not available. Wait, then send the request
                      again with the same Idempotency-Key.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scope: account
  /api/v1/games/:
    get:
      operationId: listGames
      description: The games, with their player ranges and options.
      summary: The games, with their player ranges and options
      tags:
      - lobby
      security:
      - {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
              examples:
                example:
                  value:
                    results:
                    - id: moth
                      name: Cheating Moth
                      min_players: 2
                      max_players: 6
                      cards:
                      - virtual
                      options:
                        verdict_seconds:
                          default: 30
                          description: How long play waits for the verdict of a referee
                            or a table.
                          maximum: 600
                          minimum: 1
                          type: integer
                        turn_clock:
                          default: false
                          description: 'With physical cards: run the game''s timers.
                            Without it only Banana''s hourglass runs.'
                          type: boolean
                        turn_seconds:
                          default: 30
                          description: The time to lay a card, and again to announce.
                          maximum: 600
                          minimum: 1
                          type: integer
                        penalty_seconds:
                          default: 15
                          description: The time to choose the two cards of a penalty.
                          maximum: 600
                          minimum: 1
                          type: integer
                        catch_seconds:
                          default: 3
                          description: How long after a rustle the player must wait
                            to announce.
                          maximum: 30
                          minimum: 0
                          type: integer
                        caught_keeps_stolen:
                          default: false
                          description: Whether a caught cheat keeps the stolen cards.
                          type: boolean
                        deals:
                          default: 1
                          description: How many deals make the match. One for each
                            player evens out the seats.
                          maximum: 12
                          minimum: 1
                          type: integer
                        deck:
                          description: The 50 values, top first, in place of a shuffle.
                            Unrates the match; hidden until its end.
                          items:
                            maximum: 5
                            minimum: 1
                            type: integer
                          maxItems: 50
                          minItems: 50
                          nullable: true
                          type: array
                    - id: banana
                      name: You Are a Banana
                      min_players: 4
                      max_players: 8
                      cards:
                      - virtual
                      options:
                        verdict_seconds:
                          default: 30
                          description: How long play waits for the verdict of a referee
                            or a table.
                          maximum: 600
                          minimum: 1
                          type: integer
                        turn_clock:
                          default: false
                          description: 'With physical cards: run the game''s timers.
                            Without it only Banana''s hourglass runs.'
                          type: boolean
                        rounds:
                          default: 3
                          maximum: 20
                          minimum: 1
                          type: integer
                        round_seconds:
                          default: 90
                          description: How long the sand runs.
                          maximum: 600
                          minimum: 1
                          type: integer
                        pause_seconds:
                          default: 60
                          description: The doctor's time to flip the hourglass, and
                            to call the next round.
                          maximum: 600
                          minimum: 1
                          type: integer
                        doctor_seat:
                          default: 0
                          maximum: 7
                          minimum: 0
                          type: integer
                        blocking:
                          default: guesses
                          description: 'What a right diagnosis cancels: the guesses
                            on that patient, or that patient''s own.'
                          enum:
                          - guesses
                          - patient
                          type: string
                        sofas:
                          description: |-
                            For each round, the patients' numbers in seat order, in place of a shuffle.

                            Unrates the match; hidden until its end.
                          items:
                            items:
                              maximum: 7
                              minimum: 1
                              type: integer
                            maxItems: 7
                            minItems: 1
                            type: array
                          maxItems: 20
                          minItems: 1
                          nullable: true
                          type: array
                    next: null
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    code: server_error
                    detail: The server failed. Send the request again, with the same
                      Idempotency-Key.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The database is not available. Wait, then send the request
                      again with the same Idempotency-Key.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scope: public
  /api/v1/matches/:
    get:
      operationId: listMatches
      description: An API key needs the scope `matches:read`.
      summary: Your matches, in any role, the last joined first
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 500
          type: string
        description: Where to go on. Take it from `next`.
      - in: query
        name: game
        schema:
          enum:
          - moth
          - banana
          type: string
      - in: query
        name: limit
        schema:
          default: 50
          maximum: 200
          minimum: 1
          type: integer
        description: The most results on a page.
      - in: query
        name: status
        schema:
          enum:
          - lobby
          - playing
          - finished
          - abandoned
          - void
          type: string
      tags:
      - play
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchPage'
              examples:
                example:
                  value:
                    results:
                    - id: b1304f57-8e18-4498-885c-07fc4c0d894b
                      code: KQ7M2X
                      game: moth
                      cards: virtual
                      judge: server
                      status: playing
                      rated: true
                      options:
                        verdict_seconds: 30
                        turn_clock: false
                        turn_seconds: 30
                        penalty_seconds: 15
                        catch_seconds: 3
                        caught_keeps_stolen: false
                        deals: 1
                      seq: 5
                      now: '2026-01-31T18:00:05.250Z'
                      deadline: '2026-01-31T18:00:35.250Z'
                      paused_at: null
                      seats:
                      - id: 81f53838-6953-4364-9435-d4c9346652ce
                        seat: 0
                        name: Ada
                        user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                        is_host: true
                        left: false
                        entropy: ''
                      - id: 47c26a9d-5f34-419e-9333-21a38c184e8a
                        seat: 1
                        name: Bao
                        user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                        is_host: false
                        left: false
                        entropy: ''
                      officials: []
                      connected:
                        seats: []
                        referee: false
                        tables: 0
                        spectators: 0
                      you:
                        role: player
                        seat: 0
                        is_host: true
                      state:
                        type: moth
                        phase: lay
                        deal: 1
                        turn: 1
                        active: 0
                        garden: 40
                        hand_sizes:
                        - 5
                        - 5
                        nectar_sizes:
                        - 0
                        - 0
                        banked:
                        - 0
                        - 0
                        laid: null
                        rustle: null
                        catch_until: null
                        accused: false
                        accusation: null
                        payer: null
                        hand:
                        - 2
                        - 2
                        - 2
                        - 4
                        - 4
                        nectar: []
                      legal_actions:
                      - type: lay
                        cards:
                        - 2
                        - 4
                      result: null
                      seed_hash: 50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c
                      seed: null
                      rematch_id: null
                      created_at: '2026-01-31T18:00:05.250Z'
                      started_at: '2026-01-31T18:00:05.250Z'
                      ended_at: null
                    next: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'Correct these fields and send the request again: name.'
                    errors:
                      name:
                      - This field is required.
        '401':
          description: '`not_authenticated`, `bad_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Send a token in the header `Authorization: Bearer TOKEN`.'
                bad_token:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: bad_token
                    detail: This token is unknown or revoked. Log in again.
        '403':
          description: '`suspended`, `missing_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                suspended:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: suspended
                    detail: This user is suspended. Ask the service's admins.
                missing_scope:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: missing_scope
                    detail: This API key lacks the scope `…`. Use a token that has
                      it.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    code: server_error
                    detail: The server failed. Send the request again, with the same
                      Idempotency-Key.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The database is not available. Wait, then send the request
                      again with the same Idempotency-Key.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scope: matches:read
    post:
      operationId: createMatch
      description: |-
        You are its host and, as a player, take seat 0. Give its `code` to the others.

        An API key needs the scope `matches:manage`.
      summary: Create a match
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: Makes this request safe to repeat for 24 hours. Use a new random
          UUID for each.
      tags:
      - lobby
      security:
      - bearer: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              examples:
                example:
                  value:
                    id: b1304f57-8e18-4498-885c-07fc4c0d894b
                    code: KQ7M2X
                    game: moth
                    cards: virtual
                    judge: server
                    status: lobby
                    rated: true
                    options:
                      verdict_seconds: 30
                      turn_clock: false
                      turn_seconds: 30
                      penalty_seconds: 15
                      catch_seconds: 3
                      caught_keeps_stolen: false
                      deals: 1
                    seq: 2
                    now: '2026-01-31T18:00:05.250Z'
                    deadline: null
                    paused_at: null
                    seats:
                    - id: 81f53838-6953-4364-9435-d4c9346652ce
                      seat: 0
                      name: Ada
                      user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      is_host: true
                      left: false
                      entropy: ''
                    - id: 47c26a9d-5f34-419e-9333-21a38c184e8a
                      seat: 1
                      name: Bao
                      user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      is_host: false
                      left: false
                      entropy: ''
                    officials: []
                    connected:
                      seats: []
                      referee: false
                      tables: 0
                      spectators: 0
                    you:
                      role: player
                      seat: 0
                      is_host: true
                    state:
                      type: lobby
                    legal_actions: []
                    result: null
                    seed_hash: 50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c
                    seed: null
                    rematch_id: null
                    created_at: '2026-01-31T18:00:05.250Z'
                    started_at: null
                    ended_at: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'Correct these fields and send the request again: name.'
                    errors:
                      name:
                      - This field is required.
        '401':
          description: '`not_authenticated`, `bad_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Send a token in the header `Authorization: Bearer TOKEN`.'
                bad_token:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: bad_token
                    detail: This token is unknown or revoked. Log in again.
        '403':
          description: '`suspended`, `missing_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                suspended:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: suspended
                    detail: This user is suspended. Ask the service's admins.
                missing_scope:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: missing_scope
                    detail: This API key lacks the scope `…`. Use a token that has
                      it.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: Send a body of at most 64 KiB.
        '422':
          description: '`key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                key_reused:
                  value:
                    type: about:blank
                    title: Unprocessable Entity
                    status: 422
                    code: key_reused
                    detail: This Idempotency-Key was used with another body. Use a
                      new key.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    code: server_error
                    detail: The server failed. Send the request again, with the same
                      Idempotency-Key.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The database is not available. Wait, then send the request
                      again with the same Idempotency-Key.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scope: matches:manage
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMatch'
            examples:
              moth:
                value:
                  game: moth
                  options:
                    deals: 2
              banana:
                value:
                  game: banana
                  options:
                    rounds: 2
                  entropy: any words of mine
  /api/v1/matches/join/:
    post:
      operationId: joinMatch
      description: |-
        Seats go in order of joining. Joining again gives the same seat, and in the lobby may change
        your `age` and `entropy`.

        An API key needs the scope `matches:manage`.
      summary: Join a match by its code, or by an invitation's
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: Makes this request safe to repeat for 24 hours. Use a new random
          UUID for each.
      tags:
      - lobby
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              examples:
                example:
                  value:
                    id: b1304f57-8e18-4498-885c-07fc4c0d894b
                    code: KQ7M2X
                    game: moth
                    cards: virtual
                    judge: server
                    status: lobby
                    rated: true
                    options:
                      verdict_seconds: 30
                      turn_clock: false
                      turn_seconds: 30
                      penalty_seconds: 15
                      catch_seconds: 3
                      caught_keeps_stolen: false
                      deals: 1
                    seq: 2
                    now: '2026-01-31T18:00:05.250Z'
                    deadline: null
                    paused_at: null
                    seats:
                    - id: 81f53838-6953-4364-9435-d4c9346652ce
                      seat: 0
                      name: Ada
                      user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      is_host: true
                      left: false
                      entropy: ''
                    - id: 47c26a9d-5f34-419e-9333-21a38c184e8a
                      seat: 1
                      name: Bao
                      user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      is_host: false
                      left: false
                      entropy: ''
                    officials: []
                    connected:
                      seats: []
                      referee: false
                      tables: 0
                      spectators: 0
                    you:
                      role: player
                      seat: 0
                      is_host: true
                    state:
                      type: lobby
                    legal_actions: []
                    result: null
                    seed_hash: 50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c
                    seed: null
                    rematch_id: null
                    created_at: '2026-01-31T18:00:05.250Z'
                    started_at: null
                    ended_at: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'Correct these fields and send the request again: name.'
                    errors:
                      name:
                      - This field is required.
        '401':
          description: '`not_authenticated`, `bad_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Send a token in the header `Authorization: Bearer TOKEN`.'
                bad_token:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: bad_token
                    detail: This token is unknown or revoked. Log in again.
        '403':
          description: '`forbidden`, `removed`, `suspended`, `missing_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                forbidden:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: forbidden
                    detail: A table or a referee needs an invitation's code. Ask the
                      host.
                removed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: removed
                    detail: The host has removed you from this match. Join another.
                suspended:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: suspended
                    detail: This user is suspended. Ask the service's admins.
                missing_scope:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: missing_scope
                    detail: This API key lacks the scope `…`. Use a token that has
                      it.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: No match or invitation has this code. Check it for typing
                      errors.
        '409':
          description: '`match_full`, `already_started`, `role_taken`, `already_joined`,
            `wrong_phase`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                match_full:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: match_full
                    detail: All seats are taken. You can still join with the role
                      `spectator`.
                already_started:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: already_started
                    detail: This match has left its lobby. You can still join with
                      the role `spectator`.
                role_taken:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: role_taken
                    detail: This match has a referee. Ask the host to remove that
                      one first.
                already_joined:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: already_joined
                    detail: You are this match's …, and a user has one role in a match.
                wrong_phase:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_phase
                    detail: This match has ended. Ask for a rematch.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: Send a body of at most 64 KiB.
        '422':
          description: '`key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                key_reused:
                  value:
                    type: about:blank
                    title: Unprocessable Entity
                    status: 422
                    code: key_reused
                    detail: This Idempotency-Key was used with another body. Use a
                      new key.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    code: server_error
                    detail: The server failed. Send the request again, with the same
                      Idempotency-Key.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The database is not available. Wait, then send the request
                      again with the same Idempotency-Key.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scope: matches:manage
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Joining'
            examples:
              player:
                value:
                  code: kq7-m2x
                  age: 31
              spectator:
                value:
                  code: KQ7M2X
                  role: spectator
  /api/v1/matches/{id}/leave/:
    post:
      operationId: leaveMatch
      description: |-
        In the lobby the later seats close up, and if you were the host the lowest seat takes over.
        In play your seat stays yours, and you can join again. An ended match stays in your history.

        An API key needs the scope `matches:manage`.
      summary: Leave a match
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: Makes this request safe to repeat for 24 hours. Use a new random
          UUID for each.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - lobby
      security:
      - bearer: []
      responses:
        '204':
          description: No Content
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'Correct these fields and send the request again: name.'
                    errors:
                      name:
                      - This field is required.
        '401':
          description: '`not_authenticated`, `bad_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Send a token in the header `Authorization: Bearer TOKEN`.'
                bad_token:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: bad_token
                    detail: This token is unknown or revoked. Log in again.
        '403':
          description: '`suspended`, `missing_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                suspended:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: suspended
                    detail: This user is suspended. Ask the service's admins.
                missing_scope:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: missing_scope
                    detail: This API key lacks the scope `…`. Use a token that has
                      it.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is no such thing that you may see. Check the id.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: Send a body of at most 64 KiB.
        '422':
          description: '`key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                key_reused:
                  value:
                    type: about:blank
                    title: Unprocessable Entity
                    status: 422
                    code: key_reused
                    detail: This Idempotency-Key was used with another body. Use a
                      new key.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    code: server_error
                    detail: The server failed. Send the request again, with the same
                      Idempotency-Key.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The database is not available. Wait, then send the request
                      again with the same Idempotency-Key.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scope: matches:manage
  /api/v1/matches/{id}/remove/:
    post:
      operationId: removeFromMatch
      description: |-
        For the host. A player can be removed in the lobby only; a table or the referee also in play.

        An API key needs the scope `matches:manage`.
      summary: Remove someone from a match
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: Makes this request safe to repeat for 24 hours. Use a new random
          UUID for each.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - lobby
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              examples:
                example:
                  value:
                    id: b1304f57-8e18-4498-885c-07fc4c0d894b
                    code: KQ7M2X
                    game: moth
                    cards: virtual
                    judge: server
                    status: lobby
                    rated: true
                    options:
                      verdict_seconds: 30
                      turn_clock: false
                      turn_seconds: 30
                      penalty_seconds: 15
                      catch_seconds: 3
                      caught_keeps_stolen: false
                      deals: 1
                    seq: 2
                    now: '2026-01-31T18:00:05.250Z'
                    deadline: null
                    paused_at: null
                    seats:
                    - id: 81f53838-6953-4364-9435-d4c9346652ce
                      seat: 0
                      name: Ada
                      user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      is_host: true
                      left: false
                      entropy: ''
                    - id: 47c26a9d-5f34-419e-9333-21a38c184e8a
                      seat: 1
                      name: Bao
                      user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      is_host: false
                      left: false
                      entropy: ''
                    officials: []
                    connected:
                      seats: []
                      referee: false
                      tables: 0
                      spectators: 0
                    you:
                      role: player
                      seat: 0
                      is_host: true
                    state:
                      type: lobby
                    legal_actions: []
                    result: null
                    seed_hash: 50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c
                    seed: null
                    rematch_id: null
                    created_at: '2026-01-31T18:00:05.250Z'
                    started_at: null
                    ended_at: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'Correct these fields and send the request again: name.'
                    errors:
                      name:
                      - This field is required.
        '401':
          description: '`not_authenticated`, `bad_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Send a token in the header `Authorization: Bearer TOKEN`.'
                bad_token:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: bad_token
                    detail: This token is unknown or revoked. Log in again.
        '403':
          description: '`forbidden`, `suspended`, `missing_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                forbidden:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: forbidden
                    detail: Only the host may do this. Ask the host.
                suspended:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: suspended
                    detail: This user is suspended. Ask the service's admins.
                missing_scope:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: missing_scope
                    detail: This API key lacks the scope `…`. Use a token that has
                      it.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is no such thing that you may see. Check the id.
        '409':
          description: '`already_started`, `wrong_phase`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                already_started:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: already_started
                    detail: This match has left its lobby. You can still join with
                      the role `spectator`.
                wrong_phase:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_phase
                    detail: This match has ended. Ask for a rematch.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: Send a body of at most 64 KiB.
        '422':
          description: '`key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                key_reused:
                  value:
                    type: about:blank
                    title: Unprocessable Entity
                    status: 422
                    code: key_reused
                    detail: This Idempotency-Key was used with another body. Use a
                      new key.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    code: server_error
                    detail: The server failed. Send the request again, with the same
                      Idempotency-Key.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The database is not available. Wait, then send the request
                      again with the same Idempotency-Key.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scope: matches:manage
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Removal'
            examples:
              player:
                value:
                  id: 47c26a9d-5f34-419e-9333-21a38c184e8a
  /api/v1/matches/{id}/start/:
    post:
      operationId: startMatch
      description: |-
        For the host.

        An API key needs the scope `matches:manage`.
      summary: Start a match
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: Makes this request safe to repeat for 24 hours. Use a new random
          UUID for each.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - lobby
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              examples:
                example:
                  value:
                    id: b1304f57-8e18-4498-885c-07fc4c0d894b
                    code: KQ7M2X
                    game: moth
                    cards: virtual
                    judge: server
                    status: playing
                    rated: true
                    options:
                      verdict_seconds: 30
                      turn_clock: false
                      turn_seconds: 30
                      penalty_seconds: 15
                      catch_seconds: 3
                      caught_keeps_stolen: false
                      deals: 1
                    seq: 5
                    now: '2026-01-31T18:00:05.250Z'
                    deadline: '2026-01-31T18:00:35.250Z'
                    paused_at: null
                    seats:
                    - id: 81f53838-6953-4364-9435-d4c9346652ce
                      seat: 0
                      name: Ada
                      user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      is_host: true
                      left: false
                      entropy: ''
                    - id: 47c26a9d-5f34-419e-9333-21a38c184e8a
                      seat: 1
                      name: Bao
                      user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      is_host: false
                      left: false
                      entropy: ''
                    officials: []
                    connected:
                      seats: []
                      referee: false
                      tables: 0
                      spectators: 0
                    you:
                      role: player
                      seat: 0
                      is_host: true
                    state:
                      type: moth
                      phase: lay
                      deal: 1
                      turn: 1
                      active: 0
                      garden: 40
                      hand_sizes:
                      - 5
                      - 5
                      nectar_sizes:
                      - 0
                      - 0
                      banked:
                      - 0
                      - 0
                      laid: null
                      rustle: null
                      catch_until: null
                      accused: false
                      accusation: null
                      payer: null
                      hand:
                      - 2
                      - 2
                      - 2
                      - 4
                      - 4
                      nectar: []
                    legal_actions:
                    - type: lay
                      cards:
                      - 2
                      - 4
                    result: null
                    seed_hash: 50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c
                    seed: null
                    rematch_id: null
                    created_at: '2026-01-31T18:00:05.250Z'
                    started_at: '2026-01-31T18:00:05.250Z'
                    ended_at: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'Correct these fields and send the request again: name.'
                    errors:
                      name:
                      - This field is required.
        '401':
          description: '`not_authenticated`, `bad_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Send a token in the header `Authorization: Bearer TOKEN`.'
                bad_token:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: bad_token
                    detail: This token is unknown or revoked. Log in again.
        '403':
          description: '`forbidden`, `suspended`, `missing_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                forbidden:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: forbidden
                    detail: Only the host may do this. Ask the host.
                suspended:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: suspended
                    detail: This user is suspended. Ask the service's admins.
                missing_scope:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: missing_scope
                    detail: This API key lacks the scope `…`. Use a token that has
                      it.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is no such thing that you may see. Check the id.
        '409':
          description: '`already_started`, `too_few_players`, `options_mismatch`,
            `no_referee`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                already_started:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: already_started
                    detail: This match has left its lobby. You can still join with
                      the role `spectator`.
                too_few_players:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: too_few_players
                    detail: This game needs … players. Wait for more to join.
                options_mismatch:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: options_mismatch
                    detail: The option `…` does not fit … players. Change who plays,
                      or the match.
                no_referee:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: no_referee
                    detail: This match needs a …. Invite one, and start when it has
                      joined.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: Send a body of at most 64 KiB.
        '422':
          description: '`key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                key_reused:
                  value:
                    type: about:blank
                    title: Unprocessable Entity
                    status: 422
                    code: key_reused
                    detail: This Idempotency-Key was used with another body. Use a
                      new key.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    code: server_error
                    detail: The server failed. Send the request again, with the same
                      Idempotency-Key.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The database is not available. Wait, then send the request
                      again with the same Idempotency-Key.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scope: matches:manage
  /api/v1/matches/{id}/rematch/:
    post:
      operationId: rematch
      description: |-
        It is a lobby with the same people, host and options, less `deck` and `sofas`. Seat 1 becomes
        seat 0. Someone who is not in it, having left it or come later, is added as a spectator.

        An API key needs the scope `matches:manage`.
      summary: Get the one rematch of an ended match
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: Makes this request safe to repeat for 24 hours. Use a new random
          UUID for each.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - lobby
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              examples:
                example:
                  value:
                    id: b1304f57-8e18-4498-885c-07fc4c0d894b
                    code: KQ7M2X
                    game: moth
                    cards: virtual
                    judge: server
                    status: lobby
                    rated: true
                    options:
                      verdict_seconds: 30
                      turn_clock: false
                      turn_seconds: 30
                      penalty_seconds: 15
                      catch_seconds: 3
                      caught_keeps_stolen: false
                      deals: 1
                    seq: 2
                    now: '2026-01-31T18:00:05.250Z'
                    deadline: null
                    paused_at: null
                    seats:
                    - id: 81f53838-6953-4364-9435-d4c9346652ce
                      seat: 0
                      name: Ada
                      user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      is_host: true
                      left: false
                      entropy: ''
                    - id: 47c26a9d-5f34-419e-9333-21a38c184e8a
                      seat: 1
                      name: Bao
                      user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      is_host: false
                      left: false
                      entropy: ''
                    officials: []
                    connected:
                      seats: []
                      referee: false
                      tables: 0
                      spectators: 0
                    you:
                      role: player
                      seat: 0
                      is_host: true
                    state:
                      type: lobby
                    legal_actions: []
                    result: null
                    seed_hash: 50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c
                    seed: null
                    rematch_id: null
                    created_at: '2026-01-31T18:00:05.250Z'
                    started_at: null
                    ended_at: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'Correct these fields and send the request again: name.'
                    errors:
                      name:
                      - This field is required.
        '401':
          description: '`not_authenticated`, `bad_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Send a token in the header `Authorization: Bearer TOKEN`.'
                bad_token:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: bad_token
                    detail: This token is unknown or revoked. Log in again.
        '403':
          description: '`removed`, `suspended`, `missing_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                removed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: removed
                    detail: The host has removed you from this match. Join another.
                suspended:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: suspended
                    detail: This user is suspended. Ask the service's admins.
                missing_scope:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: missing_scope
                    detail: This API key lacks the scope `…`. Use a token that has
                      it.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is no such thing that you may see. Check the id.
        '409':
          description: '`wrong_phase`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                wrong_phase:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_phase
                    detail: A rematch comes after the end. Finish this match first.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: Send a body of at most 64 KiB.
        '422':
          description: '`key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                key_reused:
                  value:
                    type: about:blank
                    title: Unprocessable Entity
                    status: 422
                    code: key_reused
                    detail: This Idempotency-Key was used with another body. Use a
                      new key.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    code: server_error
                    detail: The server failed. Send the request again, with the same
                      Idempotency-Key.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The database is not available. Wait, then send the request
                      again with the same Idempotency-Key.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scope: matches:manage
  /api/v1/matches/{id}/invitations/:
    get:
      operationId: listInvitations
      description: |-
        For the host.

        An API key needs the scope `matches:manage`.
      summary: A match's invitations, oldest first
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 500
          type: string
        description: Where to go on. Take it from `next`.
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: limit
        schema:
          default: 50
          maximum: 200
          minimum: 1
          type: integer
        description: The most results on a page.
      tags:
      - lobby
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationPage'
              examples:
                example:
                  value:
                    results:
                    - id: 36b25a09-8fc9-4786-93b6-cbca3b916c69
                      role: referee
                      status: open
                      created_at: '2026-01-31T18:00:05.250Z'
                    next: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'Correct these fields and send the request again: name.'
                    errors:
                      name:
                      - This field is required.
        '401':
          description: '`not_authenticated`, `bad_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Send a token in the header `Authorization: Bearer TOKEN`.'
                bad_token:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: bad_token
                    detail: This token is unknown or revoked. Log in again.
        '403':
          description: '`forbidden`, `suspended`, `missing_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                forbidden:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: forbidden
                    detail: Only the host may do this. Ask the host.
                suspended:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: suspended
                    detail: This user is suspended. Ask the service's admins.
                missing_scope:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: missing_scope
                    detail: This API key lacks the scope `…`. Use a token that has
                      it.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is no such thing that you may see. Check the id.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    code: server_error
                    detail: The server failed. Send the request again, with the same
                      Idempotency-Key.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The database is not available. Wait, then send the request
                      again with the same Idempotency-Key.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scope: matches:manage
    post:
      operationId: createInvitation
      description: |-
        For the host.

        An API key needs the scope `matches:manage`.
      summary: Invite a table or a referee
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - lobby
      security:
      - bearer: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IssuedInvitation'
              examples:
                example:
                  value:
                    id: 36b25a09-8fc9-4786-93b6-cbca3b916c69
                    role: referee
                    status: open
                    created_at: '2026-01-31T18:00:05.250Z'
                    code: W4HT9CNP2XKE
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'Correct these fields and send the request again: name.'
                    errors:
                      name:
                      - This field is required.
        '401':
          description: '`not_authenticated`, `bad_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Send a token in the header `Authorization: Bearer TOKEN`.'
                bad_token:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: bad_token
                    detail: This token is unknown or revoked. Log in again.
        '403':
          description: '`forbidden`, `suspended`, `missing_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                forbidden:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: forbidden
                    detail: Only the host may do this. Ask the host.
                suspended:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: suspended
                    detail: This user is suspended. Ask the service's admins.
                missing_scope:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: missing_scope
                    detail: This API key lacks the scope `…`. Use a token that has
                      it.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is no such thing that you may see. Check the id.
        '409':
          description: '`wrong_phase`, `too_many_invitations`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                wrong_phase:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_phase
                    detail: This match has ended. Ask for a rematch.
                too_many_invitations:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: too_many_invitations
                    detail: A match has at most … invitations. Create another match.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: Send a body of at most 64 KiB.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    code: server_error
                    detail: The server failed. Send the request again, with the same
                      Idempotency-Key.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The database is not available. Wait, then send the request
                      again with the same Idempotency-Key.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scope: matches:manage
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewInvitation'
            examples:
              referee:
                value:
                  role: referee
  /api/v1/matches/{id}/invitations/{invitation_id}/:
    delete:
      operationId: revokeInvitation
      description: |-
        For the host.

        An API key needs the scope `matches:manage`.
      summary: Revoke an unused invitation
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: path
        name: invitation_id
        schema:
          type: string
        required: true
      tags:
      - lobby
      security:
      - bearer: []
      responses:
        '204':
          description: No Content
        '401':
          description: '`not_authenticated`, `bad_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Send a token in the header `Authorization: Bearer TOKEN`.'
                bad_token:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: bad_token
                    detail: This token is unknown or revoked. Log in again.
        '403':
          description: '`forbidden`, `suspended`, `missing_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                forbidden:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: forbidden
                    detail: Only the host may do this. Ask the host.
                suspended:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: suspended
                    detail: This user is suspended. Ask the service's admins.
                missing_scope:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: missing_scope
                    detail: This API key lacks the scope `…`. Use a token that has
                      it.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is no such thing that you may see. Check the id.
        '409':
          description: '`invitation_used`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                invitation_used:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: invitation_used
                    detail: This invitation has been used. Remove its holder instead.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    code: server_error
                    detail: The server failed. Send the request again, with the same
                      Idempotency-Key.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The database is not available. Wait, then send the request
                      again with the same Idempotency-Key.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scope: matches:manage
  /api/v1/matches/{id}/:
    get:
      operationId: getMatch
      description: An API key needs the scope `matches:read`.
      summary: A match as you may see it
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: The `ETag` that you have.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - play
      security:
      - bearer: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Of your view, `now` aside.
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              examples:
                example:
                  value:
                    id: b1304f57-8e18-4498-885c-07fc4c0d894b
                    code: KQ7M2X
                    game: moth
                    cards: virtual
                    judge: server
                    status: playing
                    rated: true
                    options:
                      verdict_seconds: 30
                      turn_clock: false
                      turn_seconds: 30
                      penalty_seconds: 15
                      catch_seconds: 3
                      caught_keeps_stolen: false
                      deals: 1
                    seq: 5
                    now: '2026-01-31T18:00:05.250Z'
                    deadline: '2026-01-31T18:00:35.250Z'
                    paused_at: null
                    seats:
                    - id: 81f53838-6953-4364-9435-d4c9346652ce
                      seat: 0
                      name: Ada
                      user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      is_host: true
                      left: false
                      entropy: ''
                    - id: 47c26a9d-5f34-419e-9333-21a38c184e8a
                      seat: 1
                      name: Bao
                      user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      is_host: false
                      left: false
                      entropy: ''
                    officials: []
                    connected:
                      seats: []
                      referee: false
                      tables: 0
                      spectators: 0
                    you:
                      role: player
                      seat: 0
                      is_host: true
                    state:
                      type: moth
                      phase: lay
                      deal: 1
                      turn: 1
                      active: 0
                      garden: 40
                      hand_sizes:
                      - 5
                      - 5
                      nectar_sizes:
                      - 0
                      - 0
                      banked:
                      - 0
                      - 0
                      laid: null
                      rustle: null
                      catch_until: null
                      accused: false
                      accusation: null
                      payer: null
                      hand:
                      - 2
                      - 2
                      - 2
                      - 4
                      - 4
                      nectar: []
                    legal_actions:
                    - type: lay
                      cards:
                      - 2
                      - 4
                    result: null
                    seed_hash: 50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c
                    seed: null
                    rematch_id: null
                    created_at: '2026-01-31T18:00:05.250Z'
                    started_at: '2026-01-31T18:00:05.250Z'
                    ended_at: null
        '304':
          description: Nothing that you can see has changed.
        '401':
          description: '`not_authenticated`, `bad_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Send a token in the header `Authorization: Bearer TOKEN`.'
                bad_token:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: bad_token
                    detail: This token is unknown or revoked. Log in again.
        '403':
          description: '`suspended`, `missing_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                suspended:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: suspended
                    detail: This user is suspended. Ask the service's admins.
                missing_scope:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: missing_scope
                    detail: This API key lacks the scope `…`. Use a token that has
                      it.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is no such thing that you may see. Check the id.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    code: server_error
                    detail: The server failed. Send the request again, with the same
                      Idempotency-Key.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The database is not available. Wait, then send the request
                      again with the same Idempotency-Key.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scope: matches:read
  /api/v1/matches/{id}/actions/:
    post:
      operationId: act
      description: |-
        The answer comes after the commit. A refused action changes nothing, though a deadline that
        had passed is applied first.

        An API key needs the scope `matches:act`.
      summary: Act in a match
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: Makes this request safe to repeat for 24 hours. Use a new random
          UUID for each.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - play
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              examples:
                example:
                  value:
                    id: b1304f57-8e18-4498-885c-07fc4c0d894b
                    code: KQ7M2X
                    game: moth
                    cards: virtual
                    judge: server
                    status: playing
                    rated: true
                    options:
                      verdict_seconds: 30
                      turn_clock: false
                      turn_seconds: 30
                      penalty_seconds: 15
                      catch_seconds: 3
                      caught_keeps_stolen: false
                      deals: 1
                    seq: 5
                    now: '2026-01-31T18:00:05.250Z'
                    deadline: '2026-01-31T18:00:35.250Z'
                    paused_at: null
                    seats:
                    - id: 81f53838-6953-4364-9435-d4c9346652ce
                      seat: 0
                      name: Ada
                      user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      is_host: true
                      left: false
                      entropy: ''
                    - id: 47c26a9d-5f34-419e-9333-21a38c184e8a
                      seat: 1
                      name: Bao
                      user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      is_host: false
                      left: false
                      entropy: ''
                    officials: []
                    connected:
                      seats: []
                      referee: false
                      tables: 0
                      spectators: 0
                    you:
                      role: player
                      seat: 0
                      is_host: true
                    state:
                      type: moth
                      phase: lay
                      deal: 1
                      turn: 1
                      active: 0
                      garden: 40
                      hand_sizes:
                      - 5
                      - 5
                      nectar_sizes:
                      - 0
                      - 0
                      banked:
                      - 0
                      - 0
                      laid: null
                      rustle: null
                      catch_until: null
                      accused: false
                      accusation: null
                      payer: null
                      hand:
                      - 2
                      - 2
                      - 2
                      - 4
                      - 4
                      nectar: []
                    legal_actions:
                    - type: lay
                      cards:
                      - 2
                      - 4
                    result: null
                    seed_hash: 50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c
                    seed: null
                    rematch_id: null
                    created_at: '2026-01-31T18:00:05.250Z'
                    started_at: '2026-01-31T18:00:05.250Z'
                    ended_at: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'Correct these fields and send the request again: name.'
                    errors:
                      name:
                      - This field is required.
        '401':
          description: '`not_authenticated`, `bad_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Send a token in the header `Authorization: Bearer TOKEN`.'
                bad_token:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: bad_token
                    detail: This token is unknown or revoked. Log in again.
        '403':
          description: '`forbidden`, `suspended`, `missing_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                forbidden:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: forbidden
                    detail: A … may not do this. See the match's `legal_actions`.
                suspended:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: suspended
                    detail: This user is suspended. Ask the service's admins.
                missing_scope:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: missing_scope
                    detail: This API key lacks the scope `…`. Use a token that has
                      it.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is no such thing that you may see. Check the id.
        '409':
          description: '`not_your_turn`, `card_not_held`, `already_reached`, `garden_too_small`,
            `too_early`, `own_turn`, `already_accused`, `no_cards`, `not_the_doctor`,
            `bad_target`, `not_placed`, `no_referee`, `wrong_phase`, `stale`, `paused`,
            `not_paused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_your_turn:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: not_your_turn
                    detail: This is another player's move. Wait for yours.
                card_not_held:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: card_not_held
                    detail: Your hand lacks such a card. Choose from `hand`.
                already_reached:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: already_reached
                    detail: You have stolen or feinted in this turn already. Announce
                      now.
                garden_too_small:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: garden_too_small
                    detail: The garden has … card(s). Take no more.
                too_early:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: too_early
                    detail: The others may still react to the rustle. Announce from
                      ….
                own_turn:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: own_turn
                    detail: You can't accuse yourself. Wait for another player's turn.
                already_accused:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: already_accused
                    detail: Someone has made this accusation already. Yours cost nothing.
                no_cards:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: no_cards
                    detail: You have no card to stake, so leave accusing to the others.
                not_the_doctor:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: not_the_doctor
                    detail: Only the doctor does this. Wait for the doctor.
                bad_target:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: bad_target
                    detail: Choose the seat of a patient other than yourself.
                not_placed:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: not_placed
                    detail: That card lies before nobody. Choose one from `placed`.
                no_referee:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: no_referee
                    detail: The server can't hear talking. Play with `judge` set to
                      `referee` or `table`.
                wrong_phase:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_phase
                    detail: That can't be done at this point. Fetch the match and
                      see `legal_actions`.
                stale:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: stale
                    detail: The action names a turn or round that is not being played.
                      Drop it.
                paused:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: paused
                    detail: The referee has paused the match. Wait for `clock_resumed`.
                not_paused:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: not_paused
                    detail: The match is not paused, so there is nothing to resume.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: Send a body of at most 64 KiB.
        '422':
          description: '`key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                key_reused:
                  value:
                    type: about:blank
                    title: Unprocessable Entity
                    status: 422
                    code: key_reused
                    detail: This Idempotency-Key was used with another body. Use a
                      new key.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    code: server_error
                    detail: The server failed. Send the request again, with the same
                      Idempotency-Key.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The database is not available. Wait, then send the request
                      again with the same Idempotency-Key.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scope: matches:act
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Action'
            examples:
              lay:
                value:
                  type: lay
                  card: 3
                  turn: 1
              steal:
                value:
                  type: steal
                  count: 2
                  turn: 1
              accuse:
                value:
                  type: accuse
                  turn: 1
              place:
                value:
                  type: place
                  target: 2
                  number: 5
                  round: 1
              verdict:
                value:
                  type: verdict
                  accusation: a3d9b269-e1d1-4666-821b-f128d1076603
                  verdict: caught
  /api/v1/matches/{id}/turns/:
    get:
      operationId: listTurns
      description: An API key needs the scope `matches:read`.
      summary: A match's finished turns or rounds, in order
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 500
          type: string
        description: Where to go on. Take it from `next`.
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: limit
        schema:
          default: 50
          maximum: 200
          minimum: 1
          type: integer
        description: The most results on a page.
      tags:
      - play
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TurnPage'
              examples:
                example:
                  value:
                    results:
                    - type: moth
                      number: 1
                      deal: 1
                      seat: 0
                      card: 2
                      face_up: false
                      loudness: null
                      caught: false
                      nectar_count: 2
                      started_at: '2026-01-31T18:00:05.250Z'
                      ended_at: '2026-01-31T18:00:09.250Z'
                      stolen: []
                      nectar:
                      - 4
                      - 5
                    next: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'Correct these fields and send the request again: name.'
                    errors:
                      name:
                      - This field is required.
        '401':
          description: '`not_authenticated`, `bad_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Send a token in the header `Authorization: Bearer TOKEN`.'
                bad_token:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: bad_token
                    detail: This token is unknown or revoked. Log in again.
        '403':
          description: '`suspended`, `missing_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                suspended:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: suspended
                    detail: This user is suspended. Ask the service's admins.
                missing_scope:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: missing_scope
                    detail: This API key lacks the scope `…`. Use a token that has
                      it.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is no such thing that you may see. Check the id.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    code: server_error
                    detail: The server failed. Send the request again, with the same
                      Idempotency-Key.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The database is not available. Wait, then send the request
                      again with the same Idempotency-Key.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scope: matches:read
  /api/v1/matches/{id}/accusations/:
    get:
      operationId: listAccusations
      description: An API key needs the scope `matches:read`.
      summary: A match's accusations, in order
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 500
          type: string
        description: Where to go on. Take it from `next`.
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: limit
        schema:
          default: 50
          maximum: 200
          minimum: 1
          type: integer
        description: The most results on a page.
      tags:
      - play
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AccusationPage'
              examples:
                example:
                  value:
                    results:
                    - id: a3d9b269-e1d1-4666-821b-f128d1076603
                      turn: 3
                      accuser: 1
                      accused: 0
                      verdict: caught
                      judged_by: server
                      note: ''
                      raised_at: '2026-01-31T18:00:05.250Z'
                      decided_at: '2026-01-31T18:00:05.250Z'
                    next: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'Correct these fields and send the request again: name.'
                    errors:
                      name:
                      - This field is required.
        '401':
          description: '`not_authenticated`, `bad_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Send a token in the header `Authorization: Bearer TOKEN`.'
                bad_token:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: bad_token
                    detail: This token is unknown or revoked. Log in again.
        '403':
          description: '`suspended`, `missing_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                suspended:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: suspended
                    detail: This user is suspended. Ask the service's admins.
                missing_scope:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: missing_scope
                    detail: This API key lacks the scope `…`. Use a token that has
                      it.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is no such thing that you may see. Check the id.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    code: server_error
                    detail: The server failed. Send the request again, with the same
                      Idempotency-Key.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The database is not available. Wait, then send the request
                      again with the same Idempotency-Key.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scope: matches:read
  /api/v1/matches/{id}/events/:
    get:
      operationId: listEvents
      description: |-
        Each shows what you could see at the time, and everything once the match has ended.

        An API key needs the scope `matches:read`.
      summary: A match's events, in order
      parameters:
      - in: query
        name: after
        schema:
          default: 0
          maximum: 2147483647
          minimum: 0
          type: integer
        description: The `seq` of the last event that you have.
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: limit
        schema:
          default: 500
          maximum: 1000
          minimum: 1
          type: integer
        description: The most results on a page.
      tags:
      - play
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
              examples:
                example:
                  value:
                    results:
                    - seq: 4
                      type: cards_dealt
                      at: '2026-01-31T18:00:05.250Z'
                      deadline: '2026-01-31T18:00:35.250Z'
                      data:
                        deal: 1
                        hand_sizes:
                        - 5
                        - 5
                        garden: 40
                        hand:
                        - 2
                        - 2
                        - 2
                        - 4
                        - 4
                    - seq: 5
                      type: turn_started
                      at: '2026-01-31T18:00:05.250Z'
                      deadline: '2026-01-31T18:00:35.250Z'
                      data:
                        turn: 1
                        seat: 0
                    next: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'Correct these fields and send the request again: name.'
                    errors:
                      name:
                      - This field is required.
        '401':
          description: '`not_authenticated`, `bad_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Send a token in the header `Authorization: Bearer TOKEN`.'
                bad_token:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: bad_token
                    detail: This token is unknown or revoked. Log in again.
        '403':
          description: '`suspended`, `missing_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                suspended:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: suspended
                    detail: This user is suspended. Ask the service's admins.
                missing_scope:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: missing_scope
                    detail: This API key lacks the scope `…`. Use a token that has
                      it.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is no such thing that you may see. Check the id.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    code: server_error
                    detail: The server failed. Send the request again, with the same
                      Idempotency-Key.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The database is not available. Wait, then send the request
                      again with the same Idempotency-Key.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scope: matches:read
  /api/v1/accusations/{id}/disputes/:
    post:
      operationId: openDispute
      description: |-
        For the accuser or the accused, until 24 hours after the match. Play goes on meanwhile.

        An API key needs the scope `disputes:write`.
      summary: Dispute an accusation's verdict
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: Makes this request safe to repeat for 24 hours. Use a new random
          UUID for each.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - disputes
      security:
      - bearer: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Dispute'
              examples:
                example:
                  value:
                    id: 05f73f53-a535-4198-89cf-36fc3f370145
                    status: open
                    match_id: b1304f57-8e18-4498-885c-07fc4c0d894b
                    game: moth
                    accusation:
                      id: a3d9b269-e1d1-4666-821b-f128d1076603
                      turn: 3
                      accuser: 1
                      accused: 0
                      verdict: caught
                      judged_by: referee
                      note: ''
                      raised_at: '2026-01-31T18:00:05.250Z'
                      decided_at: '2026-01-31T18:00:05.250Z'
                    final_verdict: caught
                    opener:
                      seat: 0
                      name: Ada
                    reason: I only straightened the garden. I took nothing.
                    opened_at: '2026-01-31T18:05:05.250Z'
                    respondent:
                      seat: 1
                      name: Bao
                    statement: null
                    answered_at: null
                    can_answer: false
                    decision: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'Correct these fields and send the request again: name.'
                    errors:
                      name:
                      - This field is required.
        '401':
          description: '`not_authenticated`, `bad_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Send a token in the header `Authorization: Bearer TOKEN`.'
                bad_token:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: bad_token
                    detail: This token is unknown or revoked. Log in again.
        '403':
          description: '`forbidden`, `suspended`, `missing_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                forbidden:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: forbidden
                    detail: Only the accuser or the accused may dispute a verdict,
                      or a table for one who has no user.
                suspended:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: suspended
                    detail: This user is suspended. Ask the service's admins.
                missing_scope:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: missing_scope
                    detail: This API key lacks the scope `…`. Use a token that has
                      it.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is no such thing that you may see. Check the id.
        '409':
          description: '`no_verdict`, `already_disputed`, `too_late`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                no_verdict:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: no_verdict
                    detail: This accusation is pending or has lapsed, so it has no
                      verdict to dispute.
                already_disputed:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: already_disputed
                    detail: This verdict is disputed already. Find it among your disputes.
                too_late:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: too_late
                    detail: A verdict can be disputed until 24 hours after the match.
                      That time ended at ….
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: Send a body of at most 64 KiB.
        '422':
          description: '`key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                key_reused:
                  value:
                    type: about:blank
                    title: Unprocessable Entity
                    status: 422
                    code: key_reused
                    detail: This Idempotency-Key was used with another body. Use a
                      new key.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    code: server_error
                    detail: The server failed. Send the request again, with the same
                      Idempotency-Key.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The database is not available. Wait, then send the request
                      again with the same Idempotency-Key.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scope: disputes:write
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDispute'
            examples:
              dispute:
                value:
                  reason: I only straightened the garden. I took nothing.
  /api/v1/disputes/:
    get:
      operationId: listDisputes
      description: An API key needs the scope `matches:read`.
      summary: The disputes to which you are a party, the newest first
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 500
          type: string
        description: Where to go on. Take it from `next`.
      - in: query
        name: limit
        schema:
          default: 50
          maximum: 200
          minimum: 1
          type: integer
        description: The most results on a page.
      - in: query
        name: match_id
        schema:
          type: string
      - in: query
        name: status
        schema:
          enum:
          - open
          - stands
          - overturned
          type: string
      tags:
      - disputes
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DisputePage'
              examples:
                example:
                  value:
                    results:
                    - id: 05f73f53-a535-4198-89cf-36fc3f370145
                      status: open
                      match_id: b1304f57-8e18-4498-885c-07fc4c0d894b
                      game: moth
                      accusation:
                        id: a3d9b269-e1d1-4666-821b-f128d1076603
                        turn: 3
                        accuser: 1
                        accused: 0
                        verdict: caught
                        judged_by: referee
                        note: ''
                        raised_at: '2026-01-31T18:00:05.250Z'
                        decided_at: '2026-01-31T18:00:05.250Z'
                      final_verdict: caught
                      opener:
                        seat: 0
                        name: Ada
                      reason: I only straightened the garden. I took nothing.
                      opened_at: '2026-01-31T18:05:05.250Z'
                      respondent:
                        seat: 1
                        name: Bao
                      statement: null
                      answered_at: null
                      can_answer: false
                      decision: null
                    next: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'Correct these fields and send the request again: name.'
                    errors:
                      name:
                      - This field is required.
        '401':
          description: '`not_authenticated`, `bad_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Send a token in the header `Authorization: Bearer TOKEN`.'
                bad_token:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: bad_token
                    detail: This token is unknown or revoked. Log in again.
        '403':
          description: '`suspended`, `missing_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                suspended:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: suspended
                    detail: This user is suspended. Ask the service's admins.
                missing_scope:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: missing_scope
                    detail: This API key lacks the scope `…`. Use a token that has
                      it.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    code: server_error
                    detail: The server failed. Send the request again, with the same
                      Idempotency-Key.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The database is not available. Wait, then send the request
                      again with the same Idempotency-Key.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scope: matches:read
  /api/v1/disputes/{id}/:
    get:
      operationId: getDispute
      description: An API key needs the scope `matches:read`.
      summary: A dispute, with the decision and its reason once there is one
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - disputes
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Dispute'
              examples:
                example:
                  value:
                    id: 05f73f53-a535-4198-89cf-36fc3f370145
                    status: overturned
                    match_id: b1304f57-8e18-4498-885c-07fc4c0d894b
                    game: moth
                    accusation:
                      id: a3d9b269-e1d1-4666-821b-f128d1076603
                      turn: 3
                      accuser: 1
                      accused: 0
                      verdict: caught
                      judged_by: referee
                      note: ''
                      raised_at: '2026-01-31T18:00:05.250Z'
                      decided_at: '2026-01-31T18:00:05.250Z'
                    final_verdict: wrong
                    opener:
                      seat: 0
                      name: Ada
                    reason: I only straightened the garden. I took nothing.
                    opened_at: '2026-01-31T18:05:05.250Z'
                    respondent:
                      seat: 1
                      name: Bao
                    statement: I saw a card go into her hand.
                    answered_at: '2026-01-31T18:09:05.250Z'
                    can_answer: false
                    decision:
                      reason: The server's record shows a feint.
                      remedy: adjust
                      remedy_status: applied
                      adjustments:
                      - 7
                      - 0
                      revision: 2
                      decided_at: '2026-01-31T20:00:05.250Z'
        '401':
          description: '`not_authenticated`, `bad_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Send a token in the header `Authorization: Bearer TOKEN`.'
                bad_token:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: bad_token
                    detail: This token is unknown or revoked. Log in again.
        '403':
          description: '`suspended`, `missing_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                suspended:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: suspended
                    detail: This user is suspended. Ask the service's admins.
                missing_scope:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: missing_scope
                    detail: This API key lacks the scope `…`. Use a token that has
                      it.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is no such thing that you may see. Check the id.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    code: server_error
                    detail: The server failed. Send the request again, with the same
                      Idempotency-Key.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The database is not available. Wait, then send the request
                      again with the same Idempotency-Key.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scope: matches:read
  /api/v1/disputes/{id}/statements/:
    post:
      operationId: addStatement
      description: An API key needs the scope `disputes:write`.
      summary: Give the other party's side, once, while the dispute is open
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: Makes this request safe to repeat for 24 hours. Use a new random
          UUID for each.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - disputes
      security:
      - bearer: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Dispute'
              examples:
                example:
                  value:
                    id: 05f73f53-a535-4198-89cf-36fc3f370145
                    status: open
                    match_id: b1304f57-8e18-4498-885c-07fc4c0d894b
                    game: moth
                    accusation:
                      id: a3d9b269-e1d1-4666-821b-f128d1076603
                      turn: 3
                      accuser: 1
                      accused: 0
                      verdict: caught
                      judged_by: referee
                      note: ''
                      raised_at: '2026-01-31T18:00:05.250Z'
                      decided_at: '2026-01-31T18:00:05.250Z'
                    final_verdict: caught
                    opener:
                      seat: 0
                      name: Ada
                    reason: I only straightened the garden. I took nothing.
                    opened_at: '2026-01-31T18:05:05.250Z'
                    respondent:
                      seat: 1
                      name: Bao
                    statement: I saw a card go into her hand.
                    answered_at: '2026-01-31T18:09:05.250Z'
                    can_answer: false
                    decision: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'Correct these fields and send the request again: name.'
                    errors:
                      name:
                      - This field is required.
        '401':
          description: '`not_authenticated`, `bad_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Send a token in the header `Authorization: Bearer TOKEN`.'
                bad_token:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: bad_token
                    detail: This token is unknown or revoked. Log in again.
        '403':
          description: '`forbidden`, `suspended`, `missing_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                forbidden:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: forbidden
                    detail: The statement is the other party's. Your side is the dispute's
                      `reason`.
                suspended:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: suspended
                    detail: This user is suspended. Ask the service's admins.
                missing_scope:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: missing_scope
                    detail: This API key lacks the scope `…`. Use a token that has
                      it.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is no such thing that you may see. Check the id.
        '409':
          description: '`already_answered`, `already_decided`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                already_answered:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: already_answered
                    detail: This dispute has its statement. Wait for the decision.
                already_decided:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: already_decided
                    detail: This dispute has been decided already. Read its decision.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: Send a body of at most 64 KiB.
        '422':
          description: '`key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                key_reused:
                  value:
                    type: about:blank
                    title: Unprocessable Entity
                    status: 422
                    code: key_reused
                    detail: This Idempotency-Key was used with another body. Use a
                      new key.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    code: server_error
                    detail: The server failed. Send the request again, with the same
                      Idempotency-Key.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The database is not available. Wait, then send the request
                      again with the same Idempotency-Key.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scope: disputes:write
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewStatement'
            examples:
              statement:
                value:
                  text: I saw a card go into her hand.
components:
  schemas:
    Accusation:
      properties:
        id:
          type: string
        turn:
          description: The turn or the round.
          type: integer
        accuser:
          type: integer
        accused:
          type: integer
        verdict:
          description: 'Known: `pending`, `caught`, `wrong`, `lapsed`.'
          type: string
          x-extensible-enum:
          - pending
          - caught
          - wrong
          - lapsed
        judged_by:
          description: 'Known: `server`, `table`, `referee`.'
          nullable: true
          type: string
          x-extensible-enum:
          - server
          - table
          - referee
        note:
          type: string
        raised_at:
          format: date-time
          type: string
        decided_at:
          format: date-time
          nullable: true
          type: string
      required:
      - id
      - turn
      - accuser
      - accused
      - verdict
      - judged_by
      - note
      - raised_at
      - decided_at
      type: object
    AccusationPage:
      properties:
        results:
          items:
            $ref: '#/components/schemas/Accusation'
          type: array
        next:
          description: The address of the next page, or null on the last.
          nullable: true
          type: string
      required:
      - results
      - next
      type: object
    AccusationRaised:
      description: |-
        A player accused another.

        In Moth it becomes `accusation` and the phase is `verdict`; in Banana it joins `accusations`.
      properties:
        id:
          type: string
        turn:
          description: The turn or the round.
          type: integer
        accuser:
          type: integer
        accused:
          type: integer
        verdict:
          description: 'Known: `pending`, `caught`, `wrong`, `lapsed`.'
          type: string
          x-extensible-enum:
          - pending
          - caught
          - wrong
          - lapsed
        deadline:
          description: When the wait for a verdict ends; null if nothing is waited
            for.
          format: date-time
          nullable: true
          type: string
        evidence:
          description: Only for the judging referee, and only where the server knows.
          allOf:
          - $ref: '#/components/schemas/Evidence'
      required:
      - id
      - turn
      - accuser
      - accused
      - verdict
      - deadline
      type: object
    AccusationRaisedEvent:
      description: |-
        A player accused another.

        In Moth it becomes `accusation` and the phase is `verdict`; in Banana it joins `accusations`.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - accusation_raised
          type: string
        at:
          format: date-time
          type: string
        deadline:
          description: The match's, after the move behind this.
          format: date-time
          nullable: true
          type: string
        data:
          $ref: '#/components/schemas/AccusationRaised'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    AccuseAction:
      additionalProperties: false
      description: 'Moth: say that the active player has stolen in this turn.'
      properties:
        type:
          enum:
          - accuse
          type: string
        turn:
          description: The turn that you mean, so that a late accusation can't hit
            the next player.
          maximum: 2147483647
          minimum: 1
          type: integer
      required:
      - type
      - turn
      type: object
    AccuseTalkingAction:
      additionalProperties: false
      description: 'Banana: say that a patient has talked. Only where a referee or
        a table judges.'
      properties:
        type:
          enum:
          - accuse_talking
          type: string
        round:
          description: Refuse this as `stale` unless that round is being played.
          maximum: 2147483647
          minimum: 1
          nullable: true
          type: integer
        target:
          maximum: 2147483647
          minimum: 0
          type: integer
      required:
      - type
      - target
      type: object
    Action:
      discriminator:
        mapping:
          accuse: '#/components/schemas/AccuseAction'
          accuse_talking: '#/components/schemas/AccuseTalkingAction'
          announce: '#/components/schemas/AnnounceAction'
          feint: '#/components/schemas/FeintAction'
          flip: '#/components/schemas/FlipAction'
          lay: '#/components/schemas/LayAction'
          next_round: '#/components/schemas/NextRoundAction'
          pause: '#/components/schemas/PauseAction'
          pay: '#/components/schemas/PayAction'
          place: '#/components/schemas/PlaceAction'
          resume: '#/components/schemas/ResumeAction'
          steal: '#/components/schemas/StealAction'
          verdict: '#/components/schemas/VerdictAction'
          withdraw: '#/components/schemas/WithdrawAction'
        propertyName: type
      oneOf:
      - $ref: '#/components/schemas/LayAction'
      - $ref: '#/components/schemas/StealAction'
      - $ref: '#/components/schemas/FeintAction'
      - $ref: '#/components/schemas/AnnounceAction'
      - $ref: '#/components/schemas/AccuseAction'
      - $ref: '#/components/schemas/PayAction'
      - $ref: '#/components/schemas/FlipAction'
      - $ref: '#/components/schemas/PlaceAction'
      - $ref: '#/components/schemas/WithdrawAction'
      - $ref: '#/components/schemas/NextRoundAction'
      - $ref: '#/components/schemas/AccuseTalkingAction'
      - $ref: '#/components/schemas/VerdictAction'
      - $ref: '#/components/schemas/PauseAction'
      - $ref: '#/components/schemas/ResumeAction'
    AnnounceAction:
      additionalProperties: false
      description: 'Moth: show the laid card, take that much nectar and end your turn.'
      properties:
        type:
          enum:
          - announce
          type: string
        turn:
          description: Refuse this as `stale` unless that turn is being played.
          maximum: 2147483647
          minimum: 1
          nullable: true
          type: integer
      required:
      - type
      type: object
    Announced:
      description: The laid card was shown, and the player took nectar.
      properties:
        turn:
          type: integer
        seat:
          type: integer
        card:
          type: integer
        nectar_count:
          type: integer
        automatic:
          description: The timer did it.
          type: boolean
        nectar:
          description: 'If yours: the cards that join your `nectar`.'
          items:
            type: integer
          type: array
      required:
      - turn
      - seat
      - card
      - nectar_count
      - automatic
      type: object
    AnnouncedEvent:
      description: The laid card was shown, and the player took nectar.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - announced
          type: string
        at:
          format: date-time
          type: string
        deadline:
          description: The match's, after the move behind this.
          format: date-time
          nullable: true
          type: string
        data:
          $ref: '#/components/schemas/Announced'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    ApiKey:
      properties:
        id:
          type: string
        label:
          type: string
        scopes:
          description: 'Known: `matches:read`, `matches:manage`, `matches:act`, `disputes:write`,
            `exports:read`, `webhooks:manage`.'
          items:
            type: string
            x-extensible-enum:
            - matches:read
            - matches:manage
            - matches:act
            - disputes:write
            - exports:read
            - webhooks:manage
          type: array
        created_at:
          format: date-time
          type: string
      required:
      - id
      - label
      - scopes
      - created_at
      type: object
    ApiKeyPage:
      properties:
        results:
          items:
            $ref: '#/components/schemas/ApiKey'
          type: array
        next:
          description: The address of the next page, or null on the last.
          nullable: true
          type: string
      required:
      - results
      - next
      type: object
    BananaOptions:
      additionalProperties: false
      description: The options of You Are a Banana.
      properties:
        verdict_seconds:
          default: 30
          description: How long play waits for the verdict of a referee or a table.
          maximum: 600
          minimum: 1
          type: integer
        turn_clock:
          default: false
          description: 'With physical cards: run the game''s timers. Without it only
            Banana''s hourglass runs.'
          type: boolean
        rounds:
          default: 3
          maximum: 20
          minimum: 1
          type: integer
        round_seconds:
          default: 90
          description: How long the sand runs.
          maximum: 600
          minimum: 1
          type: integer
        pause_seconds:
          default: 60
          description: The doctor's time to flip the hourglass, and to call the next
            round.
          maximum: 600
          minimum: 1
          type: integer
        doctor_seat:
          default: 0
          maximum: 7
          minimum: 0
          type: integer
        blocking:
          default: guesses
          description: 'What a right diagnosis cancels: the guesses on that patient,
            or that patient''s own.'
          enum:
          - guesses
          - patient
          type: string
        sofas:
          description: |-
            For each round, the patients' numbers in seat order, in place of a shuffle.

            Unrates the match; hidden until its end.
          items:
            items:
              maximum: 7
              minimum: 1
              type: integer
            maxItems: 7
            minItems: 1
            type: array
          maxItems: 20
          minItems: 1
          nullable: true
          type: array
      type: object
    BananaOptionsShown:
      description: The options of You Are a Banana.
      properties:
        verdict_seconds:
          description: How long play waits for the verdict of a referee or a table.
          type: integer
          x-limits:
            maximum: 600
            minimum: 1
        turn_clock:
          description: 'With physical cards: run the game''s timers. Without it only
            Banana''s hourglass runs.'
          type: boolean
        rounds:
          type: integer
          x-limits:
            maximum: 20
            minimum: 1
        round_seconds:
          description: How long the sand runs.
          type: integer
          x-limits:
            maximum: 600
            minimum: 1
        pause_seconds:
          description: The doctor's time to flip the hourglass, and to call the next
            round.
          type: integer
          x-limits:
            maximum: 600
            minimum: 1
        doctor_seat:
          type: integer
          x-limits:
            maximum: 7
            minimum: 0
        blocking:
          description: 'What a right diagnosis cancels: the guesses on that patient,
            or that patient''s own. Known: `guesses`, `patient`.'
          type: string
          x-extensible-enum:
          - guesses
          - patient
        sofas:
          description: |-
            For each round, the patients' numbers in seat order, in place of a shuffle.

            Unrates the match; hidden until its end.
          items:
            items:
              type: integer
              x-limits:
                maximum: 7
                minimum: 1
            type: array
            x-limits:
              maxItems: 7
              minItems: 1
          type: array
          x-limits:
            maxItems: 20
            minItems: 1
      required:
      - verdict_seconds
      - turn_clock
      - rounds
      - round_seconds
      - pause_seconds
      - doctor_seat
      - blocking
      type: object
    BananaRound:
      description: A finished round of Banana.
      properties:
        type:
          enum:
          - banana
          type: string
        number:
          type: integer
        doctor:
          type: integer
        board:
          items:
            $ref: '#/components/schemas/Picture'
          type: array
        diagnoses:
          items:
            $ref: '#/components/schemas/Diagnosis'
          type: array
        points:
          description: By seat.
          items:
            type: integer
          type: array
        started_at:
          format: date-time
          type: string
        ended_at:
          format: date-time
          type: string
      required:
      - type
      - number
      - doctor
      - board
      - diagnoses
      - points
      - started_at
      - ended_at
      type: object
    BananaState:
      description: A match of Banana with virtual cards, as you may see it.
      properties:
        type:
          enum:
          - banana
          type: string
        phase:
          description: 'In `verdict` the sand has run out, and the scoring waits for
            an accusation. Known: `ready`, `running`, `verdict`, `reveal`, `over`.'
          type: string
          x-extensible-enum:
          - ready
          - running
          - verdict
          - reveal
          - over
        round:
          type: integer
        doctor:
          type: integer
        board:
          description: The pictures on slots 1 to 7.
          items:
            $ref: '#/components/schemas/Picture'
          type: array
        placed:
          items:
            $ref: '#/components/schemas/PlacedCard'
          type: array
        accusations:
          description: The pending accusations of talking.
          items:
            $ref: '#/components/schemas/OpenAccusation'
          type: array
        talkers:
          description: The patients caught talking in this round.
          items:
            type: integer
          type: array
        diagnoses:
          description: This round's scoring; empty until the reveal.
          items:
            $ref: '#/components/schemas/Diagnosis'
          type: array
        scores:
          description: By seat.
          items:
            type: integer
          type: array
        doctor_score:
          type: integer
        patients_score:
          type: integer
        symptom:
          description: Your slot, if you are a patient.
          type: integer
      required:
      - type
      - phase
      - round
      - doctor
      - board
      - placed
      - accusations
      - talkers
      - diagnoses
      - scores
      - doctor_score
      - patients_score
      type: object
    CardLaid:
      description: A card left the active hand and is `laid`. The phase is `cheat`.
      properties:
        turn:
          type: integer
        seat:
          type: integer
        face_up:
          type: boolean
        automatic:
          description: The timer did it.
          type: boolean
        card:
          description: If face up, or yours.
          type: integer
      required:
      - turn
      - seat
      - face_up
      - automatic
      type: object
    CardLaidEvent:
      description: A card left the active hand and is `laid`. The phase is `cheat`.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - card_laid
          type: string
        at:
          format: date-time
          type: string
        deadline:
          description: The match's, after the move behind this.
          format: date-time
          nullable: true
          type: string
        data:
          $ref: '#/components/schemas/CardLaid'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    CardPlaced:
      description: |-
        A card of `seat` lies before `target`, in place of any that `seat` had there.

        It left `moved_from`.
      properties:
        round:
          type: integer
        seat:
          type: integer
        target:
          type: integer
        moved_from:
          nullable: true
          type: integer
        number:
          description: If yours.
          type: integer
      required:
      - round
      - seat
      - target
      - moved_from
      type: object
    CardPlacedEvent:
      description: |-
        A card of `seat` lies before `target`, in place of any that `seat` had there.

        It left `moved_from`.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - card_placed
          type: string
        at:
          format: date-time
          type: string
        deadline:
          description: The match's, after the move behind this.
          format: date-time
          nullable: true
          type: string
        data:
          $ref: '#/components/schemas/CardPlaced'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    CardWithdrawn:
      description: The card of `seat` before `target` left `placed`.
      properties:
        round:
          type: integer
        seat:
          type: integer
        target:
          type: integer
        number:
          description: If yours.
          type: integer
      required:
      - round
      - seat
      - target
      type: object
    CardWithdrawnEvent:
      description: The card of `seat` before `target` left `placed`.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - card_withdrawn
          type: string
        at:
          format: date-time
          type: string
        deadline:
          description: The match's, after the move behind this.
          format: date-time
          nullable: true
          type: string
        data:
          $ref: '#/components/schemas/CardWithdrawn'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    CardsDealt:
      description: A deal began. Sets the fields of the same names; all nectar is
        gone.
      properties:
        deal:
          type: integer
        hand_sizes:
          items:
            type: integer
          type: array
        garden:
          type: integer
        hand:
          description: Yours, if you play.
          items:
            type: integer
          type: array
        deck:
          description: 'After the match: all 50 cards, top first.'
          items:
            type: integer
          type: array
      required:
      - deal
      - hand_sizes
      - garden
      type: object
    CardsDealtEvent:
      description: A deal began. Sets the fields of the same names; all nectar is
        gone.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - cards_dealt
          type: string
        at:
          format: date-time
          type: string
        deadline:
          description: The match's, after the move behind this.
          format: date-time
          nullable: true
          type: string
        data:
          $ref: '#/components/schemas/CardsDealt'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    CheatCaught:
      description: The verdict was `caught`, so the laid card is shown.
      properties:
        turn:
          type: integer
        seat:
          type: integer
        card:
          type: integer
        returned:
          description: 'If yours: the stolen cards that went from your hand back under
            the garden.'
          items:
            type: integer
          type: array
      required:
      - turn
      - seat
      - card
      type: object
    CheatCaughtEvent:
      description: The verdict was `caught`, so the laid card is shown.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - cheat_caught
          type: string
        at:
          format: date-time
          type: string
        deadline:
          description: The match's, after the move behind this.
          format: date-time
          nullable: true
          type: string
        data:
          $ref: '#/components/schemas/CheatCaught'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    ClockPaused:
      description: The referee stopped the clock. `paused_at` is this event's `at`.
      properties: {}
      type: object
    ClockPausedEvent:
      description: The referee stopped the clock. `paused_at` is this event's `at`.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - clock_paused
          type: string
        at:
          format: date-time
          type: string
        deadline:
          description: The match's, after the move behind this.
          format: date-time
          nullable: true
          type: string
        data:
          $ref: '#/components/schemas/ClockPaused'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    ClockResumed:
      description: The referee started the clock again. Every time in `state` moves
        later by `paused_ms`.
      properties:
        paused_ms:
          type: integer
      required:
      - paused_ms
      type: object
    ClockResumedEvent:
      description: The referee started the clock again. Every time in `state` moves
        later by `paused_ms`.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - clock_resumed
          type: string
        at:
          format: date-time
          type: string
        deadline:
          description: The match's, after the move behind this.
          format: date-time
          nullable: true
          type: string
        data:
          $ref: '#/components/schemas/ClockResumed'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    Credentials:
      additionalProperties: false
      properties:
        username:
          description: Letter case does not matter.
          maxLength: 40
          minLength: 1
          type: string
        password:
          maxLength: 256
          minLength: 1
          type: string
      required:
      - username
      - password
      type: object
    DealEnded:
      description: |-
        The nectar was counted.

        Sets `banked`. After the `last` deal the phase is `over`, and the turn's fields are cleared.
      properties:
        deal:
          type: integer
        last:
          type: boolean
        nectar_by_seat:
          items:
            items:
              type: integer
            type: array
          type: array
        scores:
          description: By seat, for this deal.
          items:
            type: integer
          type: array
        banked:
          description: By seat, for all deals so far.
          items:
            type: integer
          type: array
      required:
      - deal
      - last
      - nectar_by_seat
      - scores
      - banked
      type: object
    DealEndedEvent:
      description: |-
        The nectar was counted.

        Sets `banked`. After the `last` deal the phase is `over`, and the turn's fields are cleared.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - deal_ended
          type: string
        at:
          format: date-time
          type: string
        deadline:
          description: The match's, after the move behind this.
          format: date-time
          nullable: true
          type: string
        data:
          $ref: '#/components/schemas/DealEnded'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    Diagnosis:
      description: One patient's sofa card, and the cards that lay before it.
      properties:
        seat:
          type: integer
        symptom:
          type: integer
        talked:
          type: boolean
        guesses:
          items:
            $ref: '#/components/schemas/ScoredGuess'
          type: array
      required:
      - seat
      - symptom
      - talked
      - guesses
      type: object
    Dispute:
      properties:
        id:
          type: string
        status:
          description: 'Known: `open`, `stands`, `overturned`.'
          type: string
          x-extensible-enum:
          - open
          - stands
          - overturned
        match_id:
          type: string
        game:
          description: 'Known: `moth`, `banana`.'
          type: string
          x-extensible-enum:
          - moth
          - banana
        accusation:
          description: With the first verdict, which never changes.
          allOf:
          - $ref: '#/components/schemas/Accusation'
        final_verdict:
          description: 'The first verdict, or the other one if it was overturned.
            Known: `caught`, `wrong`.'
          type: string
          x-extensible-enum:
          - caught
          - wrong
        opener:
          $ref: '#/components/schemas/DisputeParty'
        reason:
          description: The opener's side.
          type: string
        opened_at:
          format: date-time
          type: string
        respondent:
          $ref: '#/components/schemas/DisputeParty'
        statement:
          description: The respondent's side.
          nullable: true
          type: string
        answered_at:
          format: date-time
          nullable: true
          type: string
        can_answer:
          description: Whether you may send the statement now.
          type: boolean
        decision:
          description: Null while `open`.
          nullable: true
          allOf:
          - $ref: '#/components/schemas/DisputeDecision'
      required:
      - id
      - status
      - match_id
      - game
      - accusation
      - final_verdict
      - opener
      - reason
      - opened_at
      - respondent
      - statement
      - answered_at
      - can_answer
      - decision
      type: object
    DisputeDecision:
      properties:
        reason:
          type: string
        remedy:
          description: 'Known: `none`, `adjust`, `void`.'
          type: string
          x-extensible-enum:
          - none
          - adjust
          - void
        remedy_status:
          description: |-
            `waiting` for the match to end, `applied`, or `dropped` as there was no result to change.
            Null for the remedy `none`. Known: `waiting`, `applied`, `dropped`.
          nullable: true
          type: string
          x-extensible-enum:
          - waiting
          - applied
          - dropped
        adjustments:
          description: By seat, the points that `adjust` adds. Null for other remedies,
            and until the match ends.
          items:
            type: integer
          nullable: true
          type: array
        revision:
          description: The revision of the result that the remedy made.
          nullable: true
          type: integer
        decided_at:
          format: date-time
          type: string
      required:
      - reason
      - remedy
      - remedy_status
      - adjustments
      - revision
      - decided_at
    DisputePage:
      properties:
        results:
          items:
            $ref: '#/components/schemas/Dispute'
          type: array
        next:
          description: The address of the next page, or null on the last.
          nullable: true
          type: string
      required:
      - results
      - next
      type: object
    DisputeParty:
      properties:
        seat:
          type: integer
        name:
          type: string
      required:
      - seat
      - name
      type: object
    Event:
      discriminator:
        mapping:
          accusation_raised: '#/components/schemas/AccusationRaisedEvent'
          announced: '#/components/schemas/AnnouncedEvent'
          card_laid: '#/components/schemas/CardLaidEvent'
          card_placed: '#/components/schemas/CardPlacedEvent'
          card_withdrawn: '#/components/schemas/CardWithdrawnEvent'
          cards_dealt: '#/components/schemas/CardsDealtEvent'
          cheat_caught: '#/components/schemas/CheatCaughtEvent'
          clock_paused: '#/components/schemas/ClockPausedEvent'
          clock_resumed: '#/components/schemas/ClockResumedEvent'
          deal_ended: '#/components/schemas/DealEndedEvent'
          hourglass_flipped: '#/components/schemas/HourglassFlippedEvent'
          match_abandoned: '#/components/schemas/MatchAbandonedEvent'
          match_finished: '#/components/schemas/MatchFinishedEvent'
          match_started: '#/components/schemas/MatchStartedEvent'
          match_voided: '#/components/schemas/MatchVoidedEvent'
          penalty_due: '#/components/schemas/PenaltyDueEvent'
          penalty_paid: '#/components/schemas/PenaltyPaidEvent'
          result_revised: '#/components/schemas/ResultRevisedEvent'
          roster_changed: '#/components/schemas/RosterChangedEvent'
          round_scored: '#/components/schemas/RoundScoredEvent'
          round_started: '#/components/schemas/RoundStartedEvent'
          rustle: '#/components/schemas/RustleEvent'
          scoring_delayed: '#/components/schemas/ScoringDelayedEvent'
          turn_ended: '#/components/schemas/TurnEndedEvent'
          turn_started: '#/components/schemas/TurnStartedEvent'
          verdict_given: '#/components/schemas/VerdictGivenEvent'
        propertyName: type
      oneOf:
      - $ref: '#/components/schemas/RosterChangedEvent'
      - $ref: '#/components/schemas/MatchStartedEvent'
      - $ref: '#/components/schemas/MatchFinishedEvent'
      - $ref: '#/components/schemas/MatchAbandonedEvent'
      - $ref: '#/components/schemas/MatchVoidedEvent'
      - $ref: '#/components/schemas/ResultRevisedEvent'
      - $ref: '#/components/schemas/CardsDealtEvent'
      - $ref: '#/components/schemas/TurnStartedEvent'
      - $ref: '#/components/schemas/CardLaidEvent'
      - $ref: '#/components/schemas/RustleEvent'
      - $ref: '#/components/schemas/CheatCaughtEvent'
      - $ref: '#/components/schemas/PenaltyDueEvent'
      - $ref: '#/components/schemas/PenaltyPaidEvent'
      - $ref: '#/components/schemas/AnnouncedEvent'
      - $ref: '#/components/schemas/TurnEndedEvent'
      - $ref: '#/components/schemas/DealEndedEvent'
      - $ref: '#/components/schemas/RoundStartedEvent'
      - $ref: '#/components/schemas/HourglassFlippedEvent'
      - $ref: '#/components/schemas/CardPlacedEvent'
      - $ref: '#/components/schemas/CardWithdrawnEvent'
      - $ref: '#/components/schemas/ScoringDelayedEvent'
      - $ref: '#/components/schemas/RoundScoredEvent'
      - $ref: '#/components/schemas/AccusationRaisedEvent'
      - $ref: '#/components/schemas/VerdictGivenEvent'
      - $ref: '#/components/schemas/ClockPausedEvent'
      - $ref: '#/components/schemas/ClockResumedEvent'
      - $ref: '#/components/schemas/UnknownEvent'
    EventPage:
      properties:
        results:
          items:
            $ref: '#/components/schemas/Event'
          type: array
        next:
          description: The address of the next page, or null on the last.
          nullable: true
          type: string
      required:
      - results
      - next
      type: object
    Evidence:
      description: What the accused had really done in this turn.
      properties:
        reach:
          description: 'Null if the accused had not reached for the garden. Known:
            `steal`, `feint`.'
          nullable: true
          type: string
          x-extensible-enum:
          - steal
          - feint
        stolen_count:
          type: integer
      required:
      - reach
      - stolen_count
      type: object
    FeintAction:
      additionalProperties: false
      description: 'Moth: take nothing, but sound as if you stole one card.'
      properties:
        type:
          enum:
          - feint
          type: string
        turn:
          description: Refuse this as `stale` unless that turn is being played.
          maximum: 2147483647
          minimum: 1
          nullable: true
          type: integer
      required:
      - type
      type: object
    FlipAction:
      additionalProperties: false
      description: 'Banana: turn the hourglass and start the round. For the doctor.'
      properties:
        type:
          enum:
          - flip
          type: string
        round:
          description: Refuse this as `stale` unless that round is being played.
          maximum: 2147483647
          minimum: 1
          nullable: true
          type: integer
      required:
      - type
      type: object
    Game:
      properties:
        id:
          description: What to send as `game`.
          type: string
        name:
          type: string
        min_players:
          type: integer
        max_players:
          type: integer
        cards:
          description: 'Known: `virtual`, `physical`.'
          items:
            type: string
            x-extensible-enum:
            - virtual
            - physical
          type: array
        options:
          additionalProperties:
            additionalProperties: true
            type: object
          description: 'By name, each option''s schema: its default, range and meaning.'
          type: object
      required:
      - id
      - name
      - min_players
      - max_players
      - cards
      - options
      type: object
    GamePage:
      properties:
        results:
          items:
            $ref: '#/components/schemas/Game'
          type: array
        next:
          description: The address of the next page, or null on the last.
          nullable: true
          type: string
      required:
      - results
      - next
      type: object
    HourglassFlipped:
      description: The sand runs until this event's `deadline`. The phase is `running`.
      properties:
        round:
          type: integer
        automatic:
          description: The timer did it.
          type: boolean
      required:
      - round
      - automatic
      type: object
    HourglassFlippedEvent:
      description: The sand runs until this event's `deadline`. The phase is `running`.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - hourglass_flipped
          type: string
        at:
          format: date-time
          type: string
        deadline:
          description: The match's, after the move behind this.
          format: date-time
          nullable: true
          type: string
        data:
          $ref: '#/components/schemas/HourglassFlipped'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    Invitation:
      properties:
        id:
          type: string
        role:
          description: 'Known: `table`, `referee`.'
          type: string
          x-extensible-enum:
          - table
          - referee
        status:
          description: 'Known: `open`, `used`, `revoked`.'
          type: string
          x-extensible-enum:
          - open
          - used
          - revoked
        created_at:
          format: date-time
          type: string
      required:
      - id
      - role
      - status
      - created_at
      type: object
    InvitationPage:
      properties:
        results:
          items:
            $ref: '#/components/schemas/Invitation'
          type: array
        next:
          description: The address of the next page, or null on the last.
          nullable: true
          type: string
      required:
      - results
      - next
      type: object
    IssuedApiKey:
      properties:
        id:
          type: string
        label:
          type: string
        scopes:
          description: 'Known: `matches:read`, `matches:manage`, `matches:act`, `disputes:write`,
            `exports:read`, `webhooks:manage`.'
          items:
            type: string
            x-extensible-enum:
            - matches:read
            - matches:manage
            - matches:act
            - disputes:write
            - exports:read
            - webhooks:manage
          type: array
        created_at:
          format: date-time
          type: string
        token:
          description: 'Shown only here. Send it as `Authorization: Bearer TOKEN`.'
          type: string
      required:
      - id
      - label
      - scopes
      - created_at
      - token
      type: object
    IssuedInvitation:
      properties:
        id:
          type: string
        role:
          description: 'Known: `table`, `referee`.'
          type: string
          x-extensible-enum:
          - table
          - referee
        status:
          description: 'Known: `open`, `used`, `revoked`.'
          type: string
          x-extensible-enum:
          - open
          - used
          - revoked
        created_at:
          format: date-time
          type: string
        code:
          description: Shown only here. It works once, in `matches/join/`.
          type: string
      required:
      - id
      - role
      - status
      - created_at
      - code
      type: object
    Joining:
      additionalProperties: false
      properties:
        role:
          description: By default `player`, or the role that you or the invitation
            already have.
          enum:
          - player
          - spectator
          - table
          - referee
          nullable: true
          type: string
        age:
          description: The youngest starts in Moth. Shown to nobody, and dropped at
            the start.
          maximum: 150
          minimum: 0
          nullable: true
          type: integer
        entropy:
          description: Any text of yours, to be mixed into the shuffle. Everyone can
            see it.
          maxLength: 64
          nullable: true
          type: string
        code:
          description: A match's or an invitation's. Letter case, spaces and dashes
            do not matter.
          maxLength: 64
          minLength: 1
          type: string
      required:
      - code
      type: object
    LayAction:
      additionalProperties: false
      description: 'Moth: lay a card from your hand.'
      properties:
        type:
          enum:
          - lay
          type: string
        turn:
          description: Refuse this as `stale` unless that turn is being played.
          maximum: 2147483647
          minimum: 1
          nullable: true
          type: integer
        card:
          maximum: 5
          minimum: 1
          type: integer
        face_up:
          default: false
          type: boolean
      required:
      - type
      - card
      type: object
    LegalAccuse:
      properties:
        type:
          enum:
          - accuse
          type: string
        turn:
          type: integer
      required:
      - type
      - turn
      type: object
    LegalAccuseTalking:
      properties:
        type:
          enum:
          - accuse_talking
          type: string
        targets:
          items:
            type: integer
          type: array
      required:
      - type
      - targets
      type: object
    LegalAction:
      discriminator:
        mapping:
          accuse: '#/components/schemas/LegalAccuse'
          accuse_talking: '#/components/schemas/LegalAccuseTalking'
          announce: '#/components/schemas/LegalAnnounce'
          feint: '#/components/schemas/LegalFeint'
          flip: '#/components/schemas/LegalFlip'
          lay: '#/components/schemas/LegalLay'
          next_round: '#/components/schemas/LegalNextRound'
          pause: '#/components/schemas/LegalPause'
          pay: '#/components/schemas/LegalPay'
          place: '#/components/schemas/LegalPlace'
          resume: '#/components/schemas/LegalResume'
          steal: '#/components/schemas/LegalSteal'
          verdict: '#/components/schemas/LegalVerdict'
          withdraw: '#/components/schemas/LegalWithdraw'
        propertyName: type
      oneOf:
      - $ref: '#/components/schemas/LegalLay'
      - $ref: '#/components/schemas/LegalSteal'
      - $ref: '#/components/schemas/LegalFeint'
      - $ref: '#/components/schemas/LegalAnnounce'
      - $ref: '#/components/schemas/LegalAccuse'
      - $ref: '#/components/schemas/LegalPay'
      - $ref: '#/components/schemas/LegalFlip'
      - $ref: '#/components/schemas/LegalPlace'
      - $ref: '#/components/schemas/LegalWithdraw'
      - $ref: '#/components/schemas/LegalNextRound'
      - $ref: '#/components/schemas/LegalAccuseTalking'
      - $ref: '#/components/schemas/LegalVerdict'
      - $ref: '#/components/schemas/LegalPause'
      - $ref: '#/components/schemas/LegalResume'
      - $ref: '#/components/schemas/UnknownLegalAction'
    LegalAnnounce:
      properties:
        type:
          enum:
          - announce
          type: string
        not_before:
          description: Present while you must still wait.
          format: date-time
          type: string
      required:
      - type
      type: object
    LegalFeint:
      properties:
        type:
          enum:
          - feint
          type: string
      required:
      - type
      type: object
    LegalFlip:
      properties:
        type:
          enum:
          - flip
          type: string
      required:
      - type
      type: object
    LegalLay:
      properties:
        type:
          enum:
          - lay
          type: string
        cards:
          description: The values to choose from.
          items:
            type: integer
          type: array
      required:
      - type
      - cards
      type: object
    LegalNextRound:
      properties:
        type:
          enum:
          - next_round
          type: string
        boards:
          description: 'Known: `replace`, `swap`, `turn_over`.'
          items:
            type: string
            x-extensible-enum:
            - replace
            - swap
            - turn_over
          type: array
      required:
      - type
      - boards
      type: object
    LegalPause:
      properties:
        type:
          enum:
          - pause
          type: string
      required:
      - type
      type: object
    LegalPay:
      properties:
        type:
          enum:
          - pay
          type: string
        cards:
          description: 'Your hand: choose two.'
          items:
            type: integer
          type: array
      required:
      - type
      - cards
      type: object
    LegalPlace:
      properties:
        type:
          enum:
          - place
          type: string
        targets:
          items:
            type: integer
          type: array
        numbers:
          items:
            type: integer
          type: array
      required:
      - type
      - targets
      - numbers
      type: object
    LegalResume:
      properties:
        type:
          enum:
          - resume
          type: string
      required:
      - type
      type: object
    LegalSteal:
      properties:
        type:
          enum:
          - steal
          type: string
        max_count:
          type: integer
      required:
      - type
      - max_count
      type: object
    LegalVerdict:
      properties:
        type:
          enum:
          - verdict
          type: string
        accusations:
          items:
            type: string
          type: array
      required:
      - type
      - accusations
      type: object
    LegalWithdraw:
      properties:
        type:
          enum:
          - withdraw
          type: string
        numbers:
          items:
            type: integer
          type: array
      required:
      - type
      - numbers
      type: object
    LobbyState:
      description: The match has not started.
      properties:
        type:
          enum:
          - lobby
          type: string
      required:
      - type
      type: object
    Match:
      description: 'A match as you may see it: enough to draw the whole screen.'
      properties:
        id:
          type: string
        code:
          description: Admits players to the lobby, and spectators at any time.
          type: string
        game:
          description: 'Known: `moth`, `banana`.'
          type: string
          x-extensible-enum:
          - moth
          - banana
        cards:
          description: 'Known: `virtual`, `physical`.'
          type: string
          x-extensible-enum:
          - virtual
          - physical
        judge:
          description: 'Known: `server`, `table`, `referee`.'
          type: string
          x-extensible-enum:
          - server
          - table
          - referee
        status:
          description: 'Known: `lobby`, `playing`, `finished`, `abandoned`, `void`.'
          type: string
          x-extensible-enum:
          - lobby
          - playing
          - finished
          - abandoned
          - void
        rated:
          type: boolean
        options:
          $ref: '#/components/schemas/MatchOptions'
        seq:
          description: The number of the last event that this reflects.
          type: integer
        now:
          description: The server's clock. Count down from this, not from the device's.
          format: date-time
          type: string
        deadline:
          description: When the running timer ends.
          format: date-time
          nullable: true
          type: string
        paused_at:
          format: date-time
          nullable: true
          type: string
        seats:
          items:
            $ref: '#/components/schemas/Seat'
          type: array
        officials:
          items:
            $ref: '#/components/schemas/Official'
          type: array
        connected:
          $ref: '#/components/schemas/Presence'
        you:
          $ref: '#/components/schemas/You'
        state:
          $ref: '#/components/schemas/State'
        legal_actions:
          description: Exactly what you may send to `actions/`.
          items:
            $ref: '#/components/schemas/LegalAction'
          type: array
        result:
          nullable: true
          allOf:
          - $ref: '#/components/schemas/Result'
        seed_hash:
          description: The SHA-256 of `seed`, fixed when the match was created.
          type: string
        seed:
          description: Null until the end.
          nullable: true
          type: string
        rematch_id:
          nullable: true
          type: string
        created_at:
          format: date-time
          type: string
        started_at:
          format: date-time
          nullable: true
          type: string
        ended_at:
          format: date-time
          nullable: true
          type: string
      required:
      - id
      - code
      - game
      - cards
      - judge
      - status
      - rated
      - options
      - seq
      - now
      - deadline
      - paused_at
      - seats
      - officials
      - connected
      - you
      - state
      - legal_actions
      - result
      - seed_hash
      - seed
      - rematch_id
      - created_at
      - started_at
      - ended_at
      type: object
    MatchAbandoned:
      description: Nobody has acted for too long, or all have left. The status is
        `abandoned`. Sets `seed`.
      properties:
        reason:
          description: 'Known: `idle`, `empty`.'
          type: string
          x-extensible-enum:
          - idle
          - empty
        seed:
          type: string
      required:
      - reason
      - seed
      type: object
    MatchAbandonedEvent:
      description: Nobody has acted for too long, or all have left. The status is
        `abandoned`. Sets `seed`.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - match_abandoned
          type: string
        at:
          format: date-time
          type: string
        deadline:
          description: The match's, after the move behind this.
          format: date-time
          nullable: true
          type: string
        data:
          $ref: '#/components/schemas/MatchAbandoned'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    MatchFinished:
      description: |-
        The status is `finished`.

        Sets `result` and `seed`. Events and turns now show every secret.
      properties:
        result:
          $ref: '#/components/schemas/Result'
        seed:
          type: string
      required:
      - result
      - seed
      type: object
    MatchFinishedEvent:
      description: |-
        The status is `finished`.

        Sets `result` and `seed`. Events and turns now show every secret.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - match_finished
          type: string
        at:
          format: date-time
          type: string
        deadline:
          description: The match's, after the move behind this.
          format: date-time
          nullable: true
          type: string
        data:
          $ref: '#/components/schemas/MatchFinished'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    MatchOptions:
      description: Has the fields of MothOptionsShown or BananaOptionsShown.
      type: object
      properties:
        verdict_seconds:
          description: How long play waits for the verdict of a referee or a table.
          type: integer
          x-limits:
            maximum: 600
            minimum: 1
        turn_clock:
          description: 'With physical cards: run the game''s timers. Without it only
            Banana''s hourglass runs.'
          type: boolean
        turn_seconds:
          description: The time to lay a card, and again to announce.
          type: integer
          x-limits:
            maximum: 600
            minimum: 1
        penalty_seconds:
          description: The time to choose the two cards of a penalty.
          type: integer
          x-limits:
            maximum: 600
            minimum: 1
        catch_seconds:
          description: How long after a rustle the player must wait to announce.
          type: integer
          x-limits:
            maximum: 30
            minimum: 0
        caught_keeps_stolen:
          description: Whether a caught cheat keeps the stolen cards.
          type: boolean
        deals:
          description: How many deals make the match. One for each player evens out
            the seats.
          type: integer
          x-limits:
            maximum: 12
            minimum: 1
        deck:
          description: The 50 values, top first, in place of a shuffle. Unrates the
            match; hidden until its end.
          items:
            type: integer
            x-limits:
              maximum: 5
              minimum: 1
          type: array
          x-limits:
            maxItems: 50
            minItems: 50
        rounds:
          type: integer
          x-limits:
            maximum: 20
            minimum: 1
        round_seconds:
          description: How long the sand runs.
          type: integer
          x-limits:
            maximum: 600
            minimum: 1
        pause_seconds:
          description: The doctor's time to flip the hourglass, and to call the next
            round.
          type: integer
          x-limits:
            maximum: 600
            minimum: 1
        doctor_seat:
          type: integer
          x-limits:
            maximum: 7
            minimum: 0
        blocking:
          description: 'What a right diagnosis cancels: the guesses on that patient,
            or that patient''s own. Known: `guesses`, `patient`.'
          type: string
          x-extensible-enum:
          - guesses
          - patient
        sofas:
          description: |-
            For each round, the patients' numbers in seat order, in place of a shuffle.

            Unrates the match; hidden until its end.
          items:
            items:
              type: integer
              x-limits:
                maximum: 7
                minimum: 1
            type: array
            x-limits:
              maxItems: 7
              minItems: 1
          type: array
          x-limits:
            maxItems: 20
            minItems: 1
      x-variants:
      - $ref: '#/components/schemas/MothOptionsShown'
      - $ref: '#/components/schemas/BananaOptionsShown'
      required:
      - verdict_seconds
      - turn_clock
    MatchPage:
      properties:
        results:
          items:
            $ref: '#/components/schemas/Match'
          type: array
        next:
          description: The address of the next page, or null on the last.
          nullable: true
          type: string
      required:
      - results
      - next
      type: object
    MatchStarted:
      description: The status is `playing`. The events that follow set up `state`.
      properties:
        players:
          type: integer
      required:
      - players
      type: object
    MatchStartedEvent:
      description: The status is `playing`. The events that follow set up `state`.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - match_started
          type: string
        at:
          format: date-time
          type: string
        deadline:
          description: The match's, after the move behind this.
          format: date-time
          nullable: true
          type: string
        data:
          $ref: '#/components/schemas/MatchStarted'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    MatchVoided:
      description: An admin annulled the match. The status is `void` and `result`
        is null. Sets `seed`.
      properties:
        reason:
          type: string
        seed:
          type: string
      required:
      - reason
      - seed
      type: object
    MatchVoidedEvent:
      description: An admin annulled the match. The status is `void` and `result`
        is null. Sets `seed`.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - match_voided
          type: string
        at:
          format: date-time
          type: string
        deadline:
          description: The match's, after the move behind this.
          format: date-time
          nullable: true
          type: string
        data:
          $ref: '#/components/schemas/MatchVoided'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    MothOptions:
      additionalProperties: false
      description: The options of Cheating Moth.
      properties:
        verdict_seconds:
          default: 30
          description: How long play waits for the verdict of a referee or a table.
          maximum: 600
          minimum: 1
          type: integer
        turn_clock:
          default: false
          description: 'With physical cards: run the game''s timers. Without it only
            Banana''s hourglass runs.'
          type: boolean
        turn_seconds:
          default: 30
          description: The time to lay a card, and again to announce.
          maximum: 600
          minimum: 1
          type: integer
        penalty_seconds:
          default: 15
          description: The time to choose the two cards of a penalty.
          maximum: 600
          minimum: 1
          type: integer
        catch_seconds:
          default: 3
          description: How long after a rustle the player must wait to announce.
          maximum: 30
          minimum: 0
          type: integer
        caught_keeps_stolen:
          default: false
          description: Whether a caught cheat keeps the stolen cards.
          type: boolean
        deals:
          default: 1
          description: How many deals make the match. One for each player evens out
            the seats.
          maximum: 12
          minimum: 1
          type: integer
        deck:
          description: The 50 values, top first, in place of a shuffle. Unrates the
            match; hidden until its end.
          items:
            maximum: 5
            minimum: 1
            type: integer
          maxItems: 50
          minItems: 50
          nullable: true
          type: array
      type: object
    MothOptionsShown:
      description: The options of Cheating Moth.
      properties:
        verdict_seconds:
          description: How long play waits for the verdict of a referee or a table.
          type: integer
          x-limits:
            maximum: 600
            minimum: 1
        turn_clock:
          description: 'With physical cards: run the game''s timers. Without it only
            Banana''s hourglass runs.'
          type: boolean
        turn_seconds:
          description: The time to lay a card, and again to announce.
          type: integer
          x-limits:
            maximum: 600
            minimum: 1
        penalty_seconds:
          description: The time to choose the two cards of a penalty.
          type: integer
          x-limits:
            maximum: 600
            minimum: 1
        catch_seconds:
          description: How long after a rustle the player must wait to announce.
          type: integer
          x-limits:
            maximum: 30
            minimum: 0
        caught_keeps_stolen:
          description: Whether a caught cheat keeps the stolen cards.
          type: boolean
        deals:
          description: How many deals make the match. One for each player evens out
            the seats.
          type: integer
          x-limits:
            maximum: 12
            minimum: 1
        deck:
          description: The 50 values, top first, in place of a shuffle. Unrates the
            match; hidden until its end.
          items:
            type: integer
            x-limits:
              maximum: 5
              minimum: 1
          type: array
          x-limits:
            maxItems: 50
            minItems: 50
      required:
      - verdict_seconds
      - turn_clock
      - turn_seconds
      - penalty_seconds
      - catch_seconds
      - caught_keeps_stolen
      - deals
      type: object
    MothState:
      description: A match of Moth with virtual cards, as you may see it.
      properties:
        type:
          enum:
          - moth
          type: string
        phase:
          description: 'Known: `lay`, `cheat`, `verdict`, `penalty`, `over`.'
          type: string
          x-extensible-enum:
          - lay
          - cheat
          - verdict
          - penalty
          - over
        deal:
          type: integer
        turn:
          type: integer
        active:
          description: The seat whose turn it is.
          type: integer
        garden:
          description: Its size. Like `hand_sizes`, it leaves out another player's
            theft until the turn ends.
          type: integer
        hand_sizes:
          items:
            type: integer
          type: array
        nectar_sizes:
          description: By seat, in this deal.
          items:
            type: integer
          type: array
        banked:
          description: By seat, the points of finished deals.
          items:
            type: integer
          type: array
        laid:
          description: The laid card's value, where you can see it.
          nullable: true
          type: integer
        rustle:
          description: The loudness of this turn's rustle.
          nullable: true
          type: integer
        catch_until:
          description: After a rustle, the active player can't announce before this.
          format: date-time
          nullable: true
          type: string
        accused:
          description: Whether the present moment, before the rustle or after it,
            has been accused.
          type: boolean
        accusation:
          nullable: true
          allOf:
          - $ref: '#/components/schemas/OpenAccusation'
        payer:
          nullable: true
          type: integer
        hand:
          description: Yours, if you play.
          items:
            type: integer
          type: array
        nectar:
          description: Yours in this deal, if you play.
          items:
            type: integer
          type: array
      required:
      - type
      - phase
      - deal
      - turn
      - active
      - garden
      - hand_sizes
      - nectar_sizes
      - banked
      - laid
      - rustle
      - catch_until
      - accused
      - accusation
      - payer
      type: object
    MothTurn:
      description: A finished turn of Moth.
      properties:
        type:
          enum:
          - moth
          type: string
        number:
          type: integer
        deal:
          type: integer
        seat:
          type: integer
        card:
          type: integer
        face_up:
          type: boolean
        loudness:
          description: Null if there was no rustle.
          nullable: true
          type: integer
        caught:
          type: boolean
        nectar_count:
          type: integer
        reach:
          description: 'If yours or after the match, and if there was a rustle. Known:
            `steal`, `feint`.'
          type: string
          x-extensible-enum:
          - steal
          - feint
        stolen:
          description: If yours, or after the match.
          items:
            type: integer
          type: array
        nectar:
          description: If yours, or after the match.
          items:
            type: integer
          type: array
        started_at:
          format: date-time
          type: string
        ended_at:
          format: date-time
          type: string
      required:
      - type
      - number
      - deal
      - seat
      - card
      - face_up
      - loudness
      - caught
      - nectar_count
      - started_at
      - ended_at
      type: object
    NewAccount:
      additionalProperties: false
      properties:
        username:
          description: Unique, whatever its letter case.
          maxLength: 40
          minLength: 1
          type: string
        password:
          maxLength: 256
          minLength: 8
          type: string
        name:
          description: What other players see. By default the guest's name, or else
            the username.
          maxLength: 40
          minLength: 1
          nullable: true
          type: string
      required:
      - username
      - password
      type: object
    NewApiKey:
      additionalProperties: false
      properties:
        label:
          description: Reminds you which service holds the key.
          maxLength: 40
          minLength: 1
          type: string
        scopes:
          items:
            enum:
            - matches:read
            - matches:manage
            - matches:act
            - disputes:write
            - exports:read
            - webhooks:manage
            type: string
          maxItems: 20
          minItems: 1
          type: array
      required:
      - label
      - scopes
      type: object
    NewBananaMatch:
      additionalProperties: false
      description: A match of You Are a Banana.
      properties:
        role:
          description: By default `player`, or the role that you or the invitation
            already have.
          enum:
          - player
          - spectator
          - table
          - referee
          nullable: true
          type: string
        age:
          description: The youngest starts in Moth. Shown to nobody, and dropped at
            the start.
          maximum: 150
          minimum: 0
          nullable: true
          type: integer
        entropy:
          description: Any text of yours, to be mixed into the shuffle. Everyone can
            see it.
          maxLength: 64
          nullable: true
          type: string
        game:
          enum:
          - banana
          type: string
        options:
          $ref: '#/components/schemas/BananaOptions'
        cards:
          default: virtual
          enum:
          - virtual
          - physical
          type: string
        judge:
          description: By default `server` for virtual cards and `table` for physical
            ones.
          enum:
          - server
          - table
          - referee
          nullable: true
          type: string
      required:
      - game
      type: object
    NewDispute:
      additionalProperties: false
      properties:
        reason:
          description: Your side, for the other party and the admin.
          maxLength: 4000
          minLength: 1
          type: string
        seat:
          description: 'For a table: the party that it speaks for. By default, the
            one that lost the verdict.'
          maximum: 2147483647
          minimum: 0
          nullable: true
          type: integer
      required:
      - reason
      type: object
    NewGuest:
      additionalProperties: false
      properties:
        name:
          maxLength: 40
          minLength: 1
          type: string
      required:
      - name
      type: object
    NewInvitation:
      additionalProperties: false
      properties:
        role:
          enum:
          - table
          - referee
          type: string
      required:
      - role
      type: object
    NewMatch:
      discriminator:
        mapping:
          banana: '#/components/schemas/NewBananaMatch'
          moth: '#/components/schemas/NewMothMatch'
        propertyName: game
      oneOf:
      - $ref: '#/components/schemas/NewMothMatch'
      - $ref: '#/components/schemas/NewBananaMatch'
    NewMothMatch:
      additionalProperties: false
      description: A match of Cheating Moth.
      properties:
        role:
          description: By default `player`, or the role that you or the invitation
            already have.
          enum:
          - player
          - spectator
          - table
          - referee
          nullable: true
          type: string
        age:
          description: The youngest starts in Moth. Shown to nobody, and dropped at
            the start.
          maximum: 150
          minimum: 0
          nullable: true
          type: integer
        entropy:
          description: Any text of yours, to be mixed into the shuffle. Everyone can
            see it.
          maxLength: 64
          nullable: true
          type: string
        game:
          enum:
          - moth
          type: string
        options:
          $ref: '#/components/schemas/MothOptions'
        cards:
          default: virtual
          enum:
          - virtual
          - physical
          type: string
        judge:
          description: By default `server` for virtual cards and `table` for physical
            ones.
          enum:
          - server
          - table
          - referee
          nullable: true
          type: string
      required:
      - game
      type: object
    NewStatement:
      additionalProperties: false
      properties:
        text:
          maxLength: 4000
          minLength: 1
          type: string
      required:
      - text
      type: object
    NextRoundAction:
      additionalProperties: false
      description: 'Banana: change the board and draw new symptoms. For the doctor.'
      properties:
        type:
          enum:
          - next_round
          type: string
        round:
          description: Refuse this as `stale` unless that round is being played.
          maximum: 2147483647
          minimum: 1
          nullable: true
          type: integer
        board:
          default: replace
          enum:
          - replace
          - swap
          - turn_over
          type: string
      required:
      - type
      type: object
    Official:
      description: A table or the referee.
      properties:
        user_id:
          type: string
        role:
          description: 'Known: `player`, `spectator`, `table`, `referee`.'
          type: string
          x-extensible-enum:
          - player
          - spectator
          - table
          - referee
        name:
          type: string
        is_host:
          type: boolean
      required:
      - user_id
      - role
      - name
      - is_host
      type: object
    OpenAccusation:
      description: An accusation that is being judged or paid for.
      properties:
        id:
          type: string
        turn:
          description: The turn or the round.
          type: integer
        accuser:
          type: integer
        accused:
          type: integer
        verdict:
          description: 'Known: `pending`, `caught`, `wrong`, `lapsed`.'
          type: string
          x-extensible-enum:
          - pending
          - caught
          - wrong
          - lapsed
        deadline:
          description: When the wait for a verdict ends; null if nothing is waited
            for.
          format: date-time
          nullable: true
          type: string
        evidence:
          description: Only for the judging referee, and only where the server knows.
          allOf:
          - $ref: '#/components/schemas/Evidence'
      required:
      - id
      - turn
      - accuser
      - accused
      - verdict
      - deadline
    PauseAction:
      additionalProperties: false
      description: Stop the clock. Players can't act meanwhile; verdicts can be given.
        For the referee.
      properties:
        type:
          enum:
          - pause
          type: string
        turn:
          description: 'In a game of turns: refuse this as `stale` unless that turn
            is being played.'
          maximum: 2147483647
          minimum: 1
          nullable: true
          type: integer
        round:
          description: 'In a game of rounds: refuse this as `stale` unless that round
            is being played.'
          maximum: 2147483647
          minimum: 1
          nullable: true
          type: integer
      required:
      - type
      type: object
    PayAction:
      additionalProperties: false
      description: 'Moth: put two hand cards under the garden, in this order, as a
        penalty.'
      properties:
        type:
          enum:
          - pay
          type: string
        turn:
          description: Refuse this as `stale` unless that turn is being played.
          maximum: 2147483647
          minimum: 1
          nullable: true
          type: integer
        cards:
          items:
            maximum: 5
            minimum: 1
            type: integer
          maxItems: 2
          minItems: 2
          type: array
      required:
      - type
      - cards
      type: object
    PenaltyDue:
      description: '`seat` is the `payer`, and the phase is `penalty`.'
      properties:
        turn:
          type: integer
        seat:
          type: integer
      required:
      - turn
      - seat
      type: object
    PenaltyDueEvent:
      description: '`seat` is the `payer`, and the phase is `penalty`.'
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - penalty_due
          type: string
        at:
          format: date-time
          type: string
        deadline:
          description: The match's, after the move behind this.
          format: date-time
          nullable: true
          type: string
        data:
          $ref: '#/components/schemas/PenaltyDue'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    PenaltyPaid:
      description: |-
        `count` cards went from a hand under the garden.

        `accusation` and `payer` are cleared, and the phase is `cheat`.
      properties:
        turn:
          type: integer
        seat:
          type: integer
        count:
          type: integer
        automatic:
          description: The timer did it, or there was no choice.
          type: boolean
        cards:
          description: If yours.
          items:
            type: integer
          type: array
      required:
      - turn
      - seat
      - count
      - automatic
      type: object
    PenaltyPaidEvent:
      description: |-
        `count` cards went from a hand under the garden.

        `accusation` and `payer` are cleared, and the phase is `cheat`.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - penalty_paid
          type: string
        at:
          format: date-time
          type: string
        deadline:
          description: The match's, after the move behind this.
          format: date-time
          nullable: true
          type: string
        data:
          $ref: '#/components/schemas/PenaltyPaid'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    Picture:
      properties:
        id:
          type: string
        name:
          description: In the language of `Accept-Language`.
          type: string
        image:
          description: The path of an SVG file on this server.
          type: string
      required:
      - id
      - name
      - image
      type: object
    PlaceAction:
      additionalProperties: false
      description: 'Banana: put your card with this number before a patient, or move
        it there.'
      properties:
        type:
          enum:
          - place
          type: string
        round:
          description: Refuse this as `stale` unless that round is being played.
          maximum: 2147483647
          minimum: 1
          nullable: true
          type: integer
        target:
          maximum: 2147483647
          minimum: 0
          type: integer
        number:
          maximum: 7
          minimum: 1
          type: integer
      required:
      - type
      - target
      - number
      type: object
    PlacedCard:
      properties:
        seat:
          description: Whose card it is.
          type: integer
        target:
          type: integer
        number:
          description: Null until the reveal, unless the card is yours.
          nullable: true
          type: integer
      required:
      - seat
      - target
      - number
      type: object
    Presence:
      description: Who is following the match live. It changes without an event.
      properties:
        seats:
          items:
            type: integer
          type: array
        referee:
          type: boolean
        tables:
          type: integer
        spectators:
          type: integer
      required:
      - seats
      - referee
      - tables
      - spectators
      type: object
    ProblemDetails:
      description: Why a request failed (RFC 9457).
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          description: 'Stable: branch on this.'
          type: string
        detail:
          description: What to do, for people, in the language of `Accept-Language`.
          type: string
        errors:
          additionalProperties:
            items:
              type: string
            type: array
          description: 'With `invalid`: the complaints by field. Nested fields are
            joined by dots.'
          type: object
      required:
      - type
      - title
      - status
      - code
      - detail
      type: object
    Removal:
      additionalProperties: false
      properties:
        id:
          description: A seat's `id`, or the `user_id` of a player, a table or the
            referee.
          type: string
        block:
          default: true
          description: Keep that user from coming back with the match's code.
          type: boolean
      required:
      - id
      type: object
    Result:
      properties:
        scores:
          description: By seat. In Banana a patient's score is what their own guesses
            earned the team.
          items:
            type: integer
          type: array
        winners:
          items:
            type: integer
          type: array
        revision:
          description: 1 as played; a later ruling adds one.
          type: integer
      required:
      - scores
      - winners
      - revision
    ResultRevised:
      description: The scores were changed after the end. Sets `result`.
      properties:
        result:
          $ref: '#/components/schemas/Result'
        reason:
          type: string
      required:
      - result
      - reason
      type: object
    ResultRevisedEvent:
      description: The scores were changed after the end. Sets `result`.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - result_revised
          type: string
        at:
          format: date-time
          type: string
        deadline:
          description: The match's, after the move behind this.
          format: date-time
          nullable: true
          type: string
        data:
          $ref: '#/components/schemas/ResultRevised'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    ResumeAction:
      additionalProperties: false
      description: Start the clock again, with the time that was left. For the referee.
      properties:
        type:
          enum:
          - resume
          type: string
        turn:
          description: 'In a game of turns: refuse this as `stale` unless that turn
            is being played.'
          maximum: 2147483647
          minimum: 1
          nullable: true
          type: integer
        round:
          description: 'In a game of rounds: refuse this as `stale` unless that round
            is being played.'
          maximum: 2147483647
          minimum: 1
          nullable: true
          type: integer
      required:
      - type
      type: object
    RosterChanged:
      description: A player, a table or the referee came or went. Sets the match's
        `seats` and `officials`.
      properties:
        change:
          description: 'Known: `joined`, `left`, `returned`, `removed`, `changed`.'
          type: string
          x-extensible-enum:
          - joined
          - left
          - returned
          - removed
          - changed
        name:
          type: string
        role:
          description: 'Known: `player`, `spectator`, `table`, `referee`.'
          type: string
          x-extensible-enum:
          - player
          - spectator
          - table
          - referee
        seats:
          items:
            $ref: '#/components/schemas/Seat'
          type: array
        officials:
          items:
            $ref: '#/components/schemas/Official'
          type: array
      required:
      - change
      - name
      - role
      - seats
      - officials
      type: object
    RosterChangedEvent:
      description: A player, a table or the referee came or went. Sets the match's
        `seats` and `officials`.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - roster_changed
          type: string
        at:
          format: date-time
          type: string
        deadline:
          description: The match's, after the move behind this.
          format: date-time
          nullable: true
          type: string
        data:
          $ref: '#/components/schemas/RosterChanged'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    RoundScored:
      description: |-
        All cards were shown.

        Sets `diagnoses`, the scores and every number in `placed`. The phase is `reveal`, or `over`
        after the `last`.
      properties:
        round:
          type: integer
        last:
          type: boolean
        diagnoses:
          description: Patient by patient, starting left of the doctor.
          items:
            $ref: '#/components/schemas/Diagnosis'
          type: array
        points:
          description: By seat, for this round.
          items:
            type: integer
          type: array
        scores:
          description: By seat, for all rounds so far.
          items:
            type: integer
          type: array
        doctor_score:
          type: integer
        patients_score:
          type: integer
      required:
      - round
      - last
      - diagnoses
      - points
      - scores
      - doctor_score
      - patients_score
      type: object
    RoundScoredEvent:
      description: |-
        All cards were shown.

        Sets `diagnoses`, the scores and every number in `placed`. The phase is `reveal`, or `over`
        after the `last`.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - round_scored
          type: string
        at:
          format: date-time
          type: string
        deadline:
          description: The match's, after the move behind this.
          format: date-time
          nullable: true
          type: string
        data:
          $ref: '#/components/schemas/RoundScored'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    RoundStarted:
      description: |-
        The board and the symptoms are new.

        The phase is `ready`; `placed`, `talkers` and `diagnoses` are emptied.
      properties:
        round:
          type: integer
        doctor:
          type: integer
        change:
          description: 'Known: `replace`, `swap`, `turn_over`.'
          type: string
          x-extensible-enum:
          - replace
          - swap
          - turn_over
        board:
          items:
            $ref: '#/components/schemas/Picture'
          type: array
        automatic:
          description: The timer did it.
          type: boolean
        symptom:
          description: Yours, if you are a patient.
          type: integer
        symptoms:
          description: 'After the match: all of them by seat, with null for the doctor.'
          items:
            nullable: true
            type: integer
          type: array
      required:
      - round
      - doctor
      - change
      - board
      - automatic
      type: object
    RoundStartedEvent:
      description: |-
        The board and the symptoms are new.

        The phase is `ready`; `placed`, `talkers` and `diagnoses` are emptied.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - round_started
          type: string
        at:
          format: date-time
          type: string
        deadline:
          description: The match's, after the move behind this.
          format: date-time
          nullable: true
          type: string
        data:
          $ref: '#/components/schemas/RoundStarted'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    Rustle:
      description: The active player stole or feinted. Sets `rustle` and `catch_until`,
        and clears `accused`.
      properties:
        turn:
          type: integer
        seat:
          type: integer
        loudness:
          type: integer
        catch_until:
          description: The player can't announce before this.
          format: date-time
          type: string
        stolen:
          description: 'If yours: the cards that went from the garden to your hand;
            none for a feint.'
          items:
            type: integer
          type: array
      required:
      - turn
      - seat
      - loudness
      - catch_until
      type: object
    RustleEvent:
      description: The active player stole or feinted. Sets `rustle` and `catch_until`,
        and clears `accused`.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - rustle
          type: string
        at:
          format: date-time
          type: string
        deadline:
          description: The match's, after the move behind this.
          format: date-time
          nullable: true
          type: string
        data:
          $ref: '#/components/schemas/Rustle'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    ScoredGuess:
      properties:
        seat:
          type: integer
        number:
          type: integer
        correct:
          type: boolean
        points:
          type: integer
      required:
      - seat
      - number
      - correct
      - points
      type: object
    ScoringDelayed:
      description: The sand ran out while an accusation was pending. The phase is
        `verdict`.
      properties:
        round:
          type: integer
      required:
      - round
      type: object
    ScoringDelayedEvent:
      description: The sand ran out while an accusation was pending. The phase is
        `verdict`.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - scoring_delayed
          type: string
        at:
          format: date-time
          type: string
        deadline:
          description: The match's, after the move behind this.
          format: date-time
          nullable: true
          type: string
        data:
          $ref: '#/components/schemas/ScoringDelayed'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    Seat:
      properties:
        id:
          description: Stays the same when the seats close up in the lobby.
          type: string
        seat:
          type: integer
        name:
          type: string
        user_id:
          nullable: true
          type: string
        is_host:
          type: boolean
        left:
          description: The player has left the match in play, and may come back.
          type: boolean
        entropy:
          description: The player's share of the shuffle.
          type: string
      required:
      - id
      - seat
      - name
      - user_id
      - is_host
      - left
      - entropy
      type: object
    Session:
      properties:
        token:
          description: 'Shown only here. Send it as `Authorization: Bearer TOKEN`.'
          type: string
        user:
          $ref: '#/components/schemas/User'
      required:
      - token
      - user
      type: object
    State:
      discriminator:
        mapping:
          banana: '#/components/schemas/BananaState'
          lobby: '#/components/schemas/LobbyState'
          moth: '#/components/schemas/MothState'
        propertyName: type
      oneOf:
      - $ref: '#/components/schemas/LobbyState'
      - $ref: '#/components/schemas/MothState'
      - $ref: '#/components/schemas/BananaState'
      - $ref: '#/components/schemas/UnknownState'
    StealAction:
      additionalProperties: false
      description: 'Moth: secretly take cards from the top of the garden into your
        hand.'
      properties:
        type:
          enum:
          - steal
          type: string
        turn:
          description: Refuse this as `stale` unless that turn is being played.
          maximum: 2147483647
          minimum: 1
          nullable: true
          type: integer
        count:
          maximum: 2147483647
          minimum: 1
          type: integer
      required:
      - type
      - count
      type: object
    Turn:
      discriminator:
        mapping:
          banana: '#/components/schemas/BananaRound'
          moth: '#/components/schemas/MothTurn'
        propertyName: type
      oneOf:
      - $ref: '#/components/schemas/MothTurn'
      - $ref: '#/components/schemas/BananaRound'
      - $ref: '#/components/schemas/UnknownTurn'
    TurnEnded:
      description: Sets the true sizes, which now include any theft.
      properties:
        turn:
          type: integer
        seat:
          type: integer
        hand_sizes:
          items:
            type: integer
          type: array
        nectar_sizes:
          items:
            type: integer
          type: array
        garden:
          type: integer
      required:
      - turn
      - seat
      - hand_sizes
      - nectar_sizes
      - garden
      type: object
    TurnEndedEvent:
      description: Sets the true sizes, which now include any theft.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - turn_ended
          type: string
        at:
          format: date-time
          type: string
        deadline:
          description: The match's, after the move behind this.
          format: date-time
          nullable: true
          type: string
        data:
          $ref: '#/components/schemas/TurnEnded'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    TurnPage:
      properties:
        results:
          items:
            $ref: '#/components/schemas/Turn'
          type: array
        next:
          description: The address of the next page, or null on the last.
          nullable: true
          type: string
      required:
      - results
      - next
      type: object
    TurnStarted:
      description: |-
        `seat` is `active` and the phase is `lay`; `laid`, `rustle`, `catch_until`, `accusation` and
        `accused` are cleared.
      properties:
        turn:
          type: integer
        seat:
          type: integer
      required:
      - turn
      - seat
      type: object
    TurnStartedEvent:
      description: |-
        `seat` is `active` and the phase is `lay`; `laid`, `rustle`, `catch_until`, `accusation` and
        `accused` are cleared.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - turn_started
          type: string
        at:
          format: date-time
          type: string
        deadline:
          description: The match's, after the move behind this.
          format: date-time
          nullable: true
          type: string
        data:
          $ref: '#/components/schemas/TurnStarted'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    UnknownEvent:
      description: Has a `type` that a later release added. Pass over it.
      type: object
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          type: string
          not:
            enum:
            - accusation_raised
            - announced
            - card_laid
            - card_placed
            - card_withdrawn
            - cards_dealt
            - cheat_caught
            - clock_paused
            - clock_resumed
            - deal_ended
            - hourglass_flipped
            - match_abandoned
            - match_finished
            - match_started
            - match_voided
            - penalty_due
            - penalty_paid
            - result_revised
            - roster_changed
            - round_scored
            - round_started
            - rustle
            - scoring_delayed
            - turn_ended
            - turn_started
            - verdict_given
        at:
          format: date-time
          type: string
        deadline:
          description: The match's, after the move behind this.
          format: date-time
          nullable: true
          type: string
        data:
          type: object
          additionalProperties: true
      required:
      - seq
      - type
      - at
      - deadline
      - data
    UnknownLegalAction:
      description: Has a `type` that a later release added. Pass over it.
      type: object
      properties:
        type:
          type: string
          not:
            enum:
            - accuse
            - accuse_talking
            - announce
            - feint
            - flip
            - lay
            - next_round
            - pause
            - pay
            - place
            - resume
            - steal
            - verdict
            - withdraw
      required:
      - type
    UnknownState:
      description: Has a `type` that a later release added. Pass over it.
      type: object
      properties:
        type:
          type: string
          not:
            enum:
            - banana
            - lobby
            - moth
      required:
      - type
    UnknownTurn:
      description: Has a `type` that a later release added. Pass over it.
      type: object
      properties:
        type:
          type: string
          not:
            enum:
            - banana
            - moth
        number:
          type: integer
        started_at:
          format: date-time
          type: string
        ended_at:
          format: date-time
          type: string
      required:
      - type
      - number
      - started_at
      - ended_at
    User:
      properties:
        id:
          type: string
        name:
          type: string
        username:
          nullable: true
          type: string
        is_guest:
          type: boolean
      required:
      - id
      - name
      - username
      - is_guest
      type: object
    VerdictAction:
      additionalProperties: false
      description: Decide a pending accusation. For the referee or the table, whichever
        is the `judge`.
      properties:
        type:
          enum:
          - verdict
          type: string
        turn:
          description: 'In a game of turns: refuse this as `stale` unless that turn
            is being played.'
          maximum: 2147483647
          minimum: 1
          nullable: true
          type: integer
        round:
          description: 'In a game of rounds: refuse this as `stale` unless that round
            is being played.'
          maximum: 2147483647
          minimum: 1
          nullable: true
          type: integer
        accusation:
          type: string
        verdict:
          enum:
          - caught
          - wrong
          type: string
        note:
          default: ''
          description: The reason, which everyone in the match can read.
          maxLength: 1000
          type: string
      required:
      - type
      - accusation
      - verdict
      type: object
    VerdictGiven:
      description: |-
        An accusation was decided, or lapsed.

        In Banana it leaves `accusations`, and if `caught` the accused joins `talkers`.
      properties:
        id:
          description: The accusation's.
          type: string
        turn:
          type: integer
        accuser:
          type: integer
        accused:
          type: integer
        verdict:
          description: 'Known: `pending`, `caught`, `wrong`, `lapsed`.'
          type: string
          x-extensible-enum:
          - pending
          - caught
          - wrong
          - lapsed
        judged_by:
          description: 'Null if it lapsed. Known: `server`, `table`, `referee`.'
          nullable: true
          type: string
          x-extensible-enum:
          - server
          - table
          - referee
        note:
          type: string
      required:
      - id
      - turn
      - accuser
      - accused
      - verdict
      - judged_by
      - note
      type: object
    VerdictGivenEvent:
      description: |-
        An accusation was decided, or lapsed.

        In Banana it leaves `accusations`, and if `caught` the accused joins `talkers`.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - verdict_given
          type: string
        at:
          format: date-time
          type: string
        deadline:
          description: The match's, after the move behind this.
          format: date-time
          nullable: true
          type: string
        data:
          $ref: '#/components/schemas/VerdictGiven'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    WithdrawAction:
      additionalProperties: false
      description: 'Banana: take your card with this number back.'
      properties:
        type:
          enum:
          - withdraw
          type: string
        round:
          description: Refuse this as `stale` unless that round is being played.
          maximum: 2147483647
          minimum: 1
          nullable: true
          type: integer
        number:
          maximum: 7
          minimum: 1
          type: integer
      required:
      - type
      - number
      type: object
    You:
      properties:
        role:
          description: 'Known: `player`, `spectator`, `table`, `referee`.'
          type: string
          x-extensible-enum:
          - player
          - spectator
          - table
          - referee
        seat:
          nullable: true
          type: integer
        is_host:
          type: boolean
      required:
      - role
      - seat
      - is_host
      type: object
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
