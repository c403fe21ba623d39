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
    url: https://spdx.org/licenses/MIT.html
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
        '429':
          description: '`too_many_guests`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_guests:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_guests
                    detail: Your address has made too many guests. Wait … s.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
        '429':
          description: '`too_many_logins`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_logins:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_logins
                    detail: Your address has sent too many passwords. Wait … s.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
    get:
      operationId: listTokens
      description: 'Needs a log-in token: API keys can''t use this route.'
      summary: Your log-in tokens, newest first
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
                $ref: '#/components/schemas/LogInTokenPage'
              examples:
                example:
                  value:
                    results:
                    - id: 7be4d1a9-02c8-4e63-b5f1-9d3a60c7e842
                      current: true
                      created_at: '2026-01-31T18:00:00.000Z'
                      last_used_at: '2026-01-31T18:00:00.000Z'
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
        '429':
          description: '`too_many_logins`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_logins:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_logins
                    detail: Too many wrong passwords for this username. Wait … s.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/tokens/{id}/:
    delete:
      operationId: revokeToken
      description: 'Needs a log-in token: API keys can''t use this route.'
      summary: Revoke a log-in token, such as that of a lost phone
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
    delete:
      operationId: deleteMe
      description: |-
        You leave your open matches. Your matches stay for the others, without your name, your id or
        what you wrote. The token alone confirms it, so ask the person before you send this.

        Needs a log-in token: API keys can't use this route.
      summary: Delete your account, or yourself as a guest, for good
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
        '409':
          description: '`last_admin`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                last_admin:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: last_admin
                    detail: You are this service's last superuser. Make another one
                      first.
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
                      last_used_at: '2026-01-31T18:00:00.000Z'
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
                    last_used_at: '2026-01-31T18:00:00.000Z'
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
  /api/v1/me/password/:
    post:
      operationId: changePassword
      description: |-
        Your other log-in tokens are revoked. This one and your API keys stay.

        Needs a log-in token: API keys can't use this route.
      summary: Change your password
      tags:
      - accounts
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
          description: '`wrong_password`, `suspended`, `missing_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                wrong_password:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: wrong_password
                    detail: This is not your present password. Try again.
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
          description: '`not_registered`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_registered:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: not_registered
                    detail: A guest has no password. Register first.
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
        '429':
          description: '`too_many_logins`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_logins:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_logins
                    detail: Too many wrong passwords for this username. Wait … s.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
              $ref: '#/components/schemas/PasswordChange'
            examples:
              change:
                value:
                  old_password: six moths in the garden
                  password: seven ripe bananas
  /api/v1/me/email/:
    get:
      operationId: getEmail
      description: 'Needs a log-in token: API keys can''t use this route.'
      summary: Your e-mail address, if you gave one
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
                $ref: '#/components/schemas/EmailAddress'
              examples:
                example:
                  value:
                    email: ada@example.org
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
      operationId: setEmail
      description: |-
        It is used only to reset a forgotten password.

        Needs a log-in token: API keys can't use this route.
      summary: Give or change your e-mail address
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
                $ref: '#/components/schemas/EmailAddress'
              examples:
                example:
                  value:
                    email: ada@example.org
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
          description: '`wrong_password`, `suspended`, `missing_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                wrong_password:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: wrong_password
                    detail: This is not your present password. Try again.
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
          description: '`not_registered`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_registered:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: not_registered
                    detail: A guest has no password. Register first.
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
        '429':
          description: '`too_many_logins`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_logins:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_logins
                    detail: Too many wrong passwords for this username. Wait … s.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
              $ref: '#/components/schemas/NewEmailAddress'
            examples:
              address:
                value:
                  email: ada@example.org
                  password: six moths in the garden
    delete:
      operationId: removeEmail
      description: 'Needs a log-in token: API keys can''t use this route.'
      summary: Remove your e-mail address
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
  /api/v1/password-resets/:
    post:
      operationId: requestPasswordReset
      description: If an account has this address, the link is mailed there. The answer
        is the same if none has.
      summary: Ask for a link that resets a forgotten password
      tags:
      - accounts
      security:
      - {}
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
        '409':
          description: '`mail_not_set_up`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                mail_not_set_up:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: mail_not_set_up
                    detail: This service sends no e-mail. Ask its admins for a new
                      password.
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
        '429':
          description: '`too_many_mails`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_mails:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_mails
                    detail: Too many e-mails were asked for. Wait … s.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
              $ref: '#/components/schemas/NewPasswordReset'
            examples:
              forgotten:
                value:
                  email: ada@example.org
  /api/v1/password-resets/confirm/:
    post:
      operationId: confirmPasswordReset
      description: Every log-in token of the account is revoked. Its API keys stay.
      summary: Set a new password with the code from the mail
      tags:
      - accounts
      security:
      - {}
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
        '409':
          description: '`bad_reset_code`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                bad_reset_code:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: bad_reset_code
                    detail: This link has expired or has been used. Ask for a new
                      one.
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
        '429':
          description: '`too_many_logins`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_logins:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_logins
                    detail: Your address has sent too many passwords. Wait … s.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
              $ref: '#/components/schemas/PasswordResetConfirmation'
            examples:
              reset:
                value:
                  code: 5d1c1f0e…-d3k9a1-07c2…
                  password: seven ripe bananas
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
                      - physical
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
                        grace_ms:
                          default: 0
                          description: 'For slow links: each deadline and catch time
                            is enforced this much later than it is shown.'
                          maximum: 1000
                          minimum: 0
                          type: integer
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
                        deal_each:
                          description: If true, the start sets `deals` to the number
                            of players. Changing `deals` turns it off.
                          nullable: true
                          type: boolean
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
                      fair_options: {}
                      least_when_rated:
                        catch_seconds: 2
                        turn_seconds: 10
                        penalty_seconds: 5
                    - id: banana
                      name: You Are a Banana
                      min_players: 4
                      max_players: 8
                      cards:
                      - virtual
                      - physical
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
                        grace_ms:
                          default: 0
                          description: 'For slow links: each deadline and catch time
                            is enforced this much later than it is shown.'
                          maximum: 1000
                          minimum: 0
                          type: integer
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
                          description: In a lobby it follows its player when seats
                            shift, and passes left if that player goes.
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
                        gestures:
                          default: false
                          description: Patients may send cues, and the doctor chooses
                            whom to watch. For play at a distance.
                          type: boolean
                        watched:
                          default: 1
                          description: |-
                            With `gestures`: how many patients the doctor can watch at once.

                            Only 1 and the game's `fair_options` are rated.
                          maximum: 7
                          minimum: 1
                          type: integer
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
                      fair_options:
                        '4':
                          watched: 1
                        '5':
                          watched: 1
                        '6':
                          watched: 2
                        '7':
                          watched: 2
                        '8':
                          watched: 3
                      least_when_rated:
                        round_seconds: 20
                        pause_seconds: 5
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
  /api/v1/games/banana/cues/:
    get:
      operationId: listCues
      description: The cues that Banana's patients can send with the option `gestures`.
      summary: The cues that Banana's patients can send with the option `gestures`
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
                $ref: '#/components/schemas/CuePage'
              examples:
                example:
                  value:
                    results:
                    - id: flap
                      name: flap
                      emoji: "\U0001F426"
                    - id: spin
                      name: spin
                      emoji: "\U0001F300"
                    - id: snip
                      name: snip
                      emoji: ✂️
                    - id: munch
                      name: munch
                      emoji: "\U0001F60B"
                    - id: sway
                      name: sway
                      emoji: 〰️
                    - id: hop
                      name: hop
                      emoji: ⤴️
                    - id: pound
                      name: pound
                      emoji: "\U0001F44A"
                    - id: shout
                      name: make a din
                      emoji: "\U0001F4E3"
                    - id: stretch
                      name: tall or long
                      emoji: "\U0001F64C"
                    - id: pinch
                      name: tiny
                      emoji: "\U0001F90F"
                    - id: circle
                      name: round
                      emoji: ⭕
                    - id: grip
                      name: grip
                      emoji: ✊
                    - id: splash
                      name: splash
                      emoji: "\U0001F4A6"
                    - id: zoom
                      name: zoom
                      emoji: "\U0001F4A8"
                    - id: poke
                      name: poke
                      emoji: "\U0001F449"
                    - id: stroke
                      name: stroke
                      emoji: "\U0001F590️"
                    - id: glow
                      name: hot or bright
                      emoji: ✨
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
                      unrated_because: []
                      has_bots: false
                      options:
                        verdict_seconds: 30
                        turn_clock: false
                        grace_ms: 0
                        turn_seconds: 30
                        penalty_seconds: 15
                        catch_seconds: 3
                        caught_keeps_stolen: false
                        deals: 1
                      seq: 5
                      now: '2026-01-31T18:00:05.250Z'
                      deadline: '2026-01-31T18:00:35.250Z'
                      paused_at: null
                      waiting: false
                      seats:
                      - id: 81f53838-6953-4364-9435-d4c9346652ce
                        seat: 0
                        name: Ada
                        display_name: Ada
                        user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                        is_host: true
                        left: false
                        bot: false
                        ready: true
                        entropy: ''
                      - id: 47c26a9d-5f34-419e-9333-21a38c184e8a
                        seat: 1
                        name: Bao
                        display_name: Bao
                        user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                        is_host: false
                        left: false
                        bot: false
                        ready: true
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
                      party_id: null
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
                    unrated_because: []
                    has_bots: false
                    options:
                      verdict_seconds: 30
                      turn_clock: false
                      grace_ms: 0
                      turn_seconds: 30
                      penalty_seconds: 15
                      catch_seconds: 3
                      caught_keeps_stolen: false
                      deals: 1
                    seq: 2
                    now: '2026-01-31T18:00:05.250Z'
                    deadline: null
                    paused_at: null
                    waiting: false
                    seats:
                    - id: 81f53838-6953-4364-9435-d4c9346652ce
                      seat: 0
                      name: Ada
                      display_name: Ada
                      user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      is_host: true
                      left: false
                      bot: false
                      ready: true
                      entropy: ''
                    - id: 47c26a9d-5f34-419e-9333-21a38c184e8a
                      seat: 1
                      name: Bao
                      display_name: Bao
                      user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      is_host: false
                      left: false
                      bot: false
                      ready: true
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
                    party_id: null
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
        '429':
          description: '`too_many_matches`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_matches:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_matches
                    detail: You are in … open matches. Finish or leave one first.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
        Seats go in order of joining. Joining again gives the same seat. In the lobby it makes you
        `ready`, and may change your `age` and `entropy`. In play it takes your seat back from a bot,
        and resumes a match that is `waiting`.

        In a lobby a spectator takes a seat with the role `player`. With physical cards so does a table,
        which stays a table, and a seated host becomes a table too with the role `table`.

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
                    unrated_because: []
                    has_bots: false
                    options:
                      verdict_seconds: 30
                      turn_clock: false
                      grace_ms: 0
                      turn_seconds: 30
                      penalty_seconds: 15
                      catch_seconds: 3
                      caught_keeps_stolen: false
                      deals: 1
                    seq: 2
                    now: '2026-01-31T18:00:05.250Z'
                    deadline: null
                    paused_at: null
                    waiting: false
                    seats:
                    - id: 81f53838-6953-4364-9435-d4c9346652ce
                      seat: 0
                      name: Ada
                      display_name: Ada
                      user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      is_host: true
                      left: false
                      bot: false
                      ready: true
                      entropy: ''
                    - id: 47c26a9d-5f34-419e-9333-21a38c184e8a
                      seat: 1
                      name: Bao
                      display_name: Bao
                      user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      is_host: false
                      left: false
                      bot: false
                      ready: true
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
                    party_id: null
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
          description: '`match_full`, `already_started`, `role_taken`, `accusation_pending`,
            `already_joined`, `invitation_revoked`, `wrong_phase`'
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
                    detail: This match has started. Fetch it to play on.
                role_taken:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: role_taken
                    detail: This match has a referee. Ask the host to remove that
                      one first.
                accusation_pending:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: accusation_pending
                    detail: The judge can't change while an accusation waits. Try
                      again when it has been decided.
                already_joined:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: already_joined
                    detail: You are this match's …, and a user has one role in a match.
                invitation_revoked:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: invitation_revoked
                    detail: Whoever invited you is no longer there.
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
        '429':
          description: '`too_many_matches`, `too_many_codes`, `too_many_joins`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_matches:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_matches
                    detail: You are in … open matches. Finish or leave one first.
                too_many_codes:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_codes
                    detail: Too many wrong codes were tried. Wait … s.
                too_many_joins:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_joins
                    detail: You have joined this match too often. Wait … s.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
        In the lobby the later seats close up. In play your seat and its result stay yours: with virtual
        cards a bot stands in until you act or join again. An ended match stays in your history. At any
        stage the host's role passes to the lowest seat, and you are not seated in the rematch. A
        referee's pause ends. A table that leaves keeps only its seat, if it has one.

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
        For the host. A player or a bot can be removed in the lobby only; anyone else also in play,
        but not the judge of a pending accusation. In play a table that has a seat stays as a player.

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
                    unrated_because: []
                    has_bots: false
                    options:
                      verdict_seconds: 30
                      turn_clock: false
                      grace_ms: 0
                      turn_seconds: 30
                      penalty_seconds: 15
                      catch_seconds: 3
                      caught_keeps_stolen: false
                      deals: 1
                    seq: 2
                    now: '2026-01-31T18:00:05.250Z'
                    deadline: null
                    paused_at: null
                    waiting: false
                    seats:
                    - id: 81f53838-6953-4364-9435-d4c9346652ce
                      seat: 0
                      name: Ada
                      display_name: Ada
                      user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      is_host: true
                      left: false
                      bot: false
                      ready: true
                      entropy: ''
                    - id: 47c26a9d-5f34-419e-9333-21a38c184e8a
                      seat: 1
                      name: Bao
                      display_name: Bao
                      user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      is_host: false
                      left: false
                      bot: false
                      ready: true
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
                    party_id: null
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
          description: '`already_started`, `accusation_pending`, `wrong_phase`'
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
                    detail: This match has started. Fetch it to play on.
                accusation_pending:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: accusation_pending
                    detail: The judge can't change while an accusation waits. Try
                      again when it has been decided.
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
        '429':
          description: '`too_many_changes`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_changes:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_changes
                    detail: You have changed this match too often. Wait … s.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/matches/{id}/host/:
    post:
      operationId: takeHost
      description: |-
        For a seated player. The host must be a player who has left, or who has had neither a stream nor
        a request in this match for 20 seconds.

        An API key needs the scope `matches:manage`.
      summary: Become the host, in place of one who is away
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
                    unrated_because: []
                    has_bots: false
                    options:
                      verdict_seconds: 30
                      turn_clock: false
                      grace_ms: 0
                      turn_seconds: 30
                      penalty_seconds: 15
                      catch_seconds: 3
                      caught_keeps_stolen: false
                      deals: 1
                    seq: 2
                    now: '2026-01-31T18:00:05.250Z'
                    deadline: null
                    paused_at: null
                    waiting: false
                    seats:
                    - id: 81f53838-6953-4364-9435-d4c9346652ce
                      seat: 0
                      name: Ada
                      display_name: Ada
                      user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      is_host: true
                      left: false
                      bot: false
                      ready: true
                      entropy: ''
                    - id: 47c26a9d-5f34-419e-9333-21a38c184e8a
                      seat: 1
                      name: Bao
                      display_name: Bao
                      user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      is_host: false
                      left: false
                      bot: false
                      ready: true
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
                    party_id: null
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
                    detail: Only a player who is in their seat can become the host.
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
          description: '`host_present`, `no_host`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                host_present:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: host_present
                    detail: The host stays, unless it is a player who has been away
                      for … seconds. Ask the host.
                no_host:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: no_host
                    detail: The service runs this match, so nobody can be its host.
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
  /api/v1/matches/{id}/options/:
    post:
      operationId: changeOptions
      description: |-
        For the host, who may learn only now how many will play.

        An API key needs the scope `matches:manage`.
      summary: Change a lobby's options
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
                    unrated_because: []
                    has_bots: false
                    options:
                      verdict_seconds: 30
                      turn_clock: false
                      grace_ms: 0
                      turn_seconds: 30
                      penalty_seconds: 15
                      catch_seconds: 3
                      caught_keeps_stolen: false
                      deals: 1
                    seq: 2
                    now: '2026-01-31T18:00:05.250Z'
                    deadline: null
                    paused_at: null
                    waiting: false
                    seats:
                    - id: 81f53838-6953-4364-9435-d4c9346652ce
                      seat: 0
                      name: Ada
                      display_name: Ada
                      user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      is_host: true
                      left: false
                      bot: false
                      ready: true
                      entropy: ''
                    - id: 47c26a9d-5f34-419e-9333-21a38c184e8a
                      seat: 1
                      name: Bao
                      display_name: Bao
                      user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      is_host: false
                      left: false
                      bot: false
                      ready: true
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
                    party_id: null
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
          description: '`already_started`'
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
                    detail: This match has started. Fetch it to play on.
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
        '429':
          description: '`too_many_changes`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_changes:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_changes
                    detail: You have changed this match too often. Wait … s.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
              $ref: '#/components/schemas/OptionChanges'
            examples:
              moth:
                value:
                  options:
                    deals: 4
  /api/v1/matches/{id}/start/:
    post:
      operationId: startMatch
      description: |-
        For the host. It starts unrated if `unrated_because` names anything, such as a seat that is not
        `ready`.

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
                    unrated_because: []
                    has_bots: false
                    options:
                      verdict_seconds: 30
                      turn_clock: false
                      grace_ms: 0
                      turn_seconds: 30
                      penalty_seconds: 15
                      catch_seconds: 3
                      caught_keeps_stolen: false
                      deals: 1
                    seq: 5
                    now: '2026-01-31T18:00:05.250Z'
                    deadline: '2026-01-31T18:00:35.250Z'
                    paused_at: null
                    waiting: false
                    seats:
                    - id: 81f53838-6953-4364-9435-d4c9346652ce
                      seat: 0
                      name: Ada
                      display_name: Ada
                      user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      is_host: true
                      left: false
                      bot: false
                      ready: true
                      entropy: ''
                    - id: 47c26a9d-5f34-419e-9333-21a38c184e8a
                      seat: 1
                      name: Bao
                      display_name: Bao
                      user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      is_host: false
                      left: false
                      bot: false
                      ready: true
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
                    party_id: null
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
                    detail: This match has started. Fetch it to play on.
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
        It is a lobby with the people who have not left, and the same bots, bans, host and options, less
        `deck` and `sofas`. Seat 1 becomes seat 0. Each player asks for it to become `ready`. A player
        who has left gets a free seat by asking; others come as spectators. A rematch that was abandoned
        in its lobby is replaced by a new one, with you alone.

        In a party it is the party's next match, which you open if nobody has.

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
                    unrated_because: []
                    has_bots: false
                    options:
                      verdict_seconds: 30
                      turn_clock: false
                      grace_ms: 0
                      turn_seconds: 30
                      penalty_seconds: 15
                      catch_seconds: 3
                      caught_keeps_stolen: false
                      deals: 1
                    seq: 2
                    now: '2026-01-31T18:00:05.250Z'
                    deadline: null
                    paused_at: null
                    waiting: false
                    seats:
                    - id: 81f53838-6953-4364-9435-d4c9346652ce
                      seat: 0
                      name: Ada
                      display_name: Ada
                      user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      is_host: true
                      left: false
                      bot: false
                      ready: true
                      entropy: ''
                    - id: 47c26a9d-5f34-419e-9333-21a38c184e8a
                      seat: 1
                      name: Bao
                      display_name: Bao
                      user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      is_host: false
                      left: false
                      bot: false
                      ready: true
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
                    party_id: null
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
                    detail: Only those who were in this match can open its rematch.
                      Create a match.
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
          description: '`wrong_phase`, `party_closed`, `party_full`'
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
                party_closed:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: party_closed
                    detail: This party is over. Start a new one.
                party_full:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: party_full
                    detail: This party has no room for more than … in this role. Ask
                      the host.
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
        '429':
          description: '`too_many_parties`, `too_many_matches`, `too_many_joins`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_parties:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_parties
                    detail: You are in … parties. Leave one first.
                too_many_matches:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_matches
                    detail: You are in … open matches. Finish or leave one first.
                too_many_joins:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_joins
                    detail: You have joined this match too often. Wait … s.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
                      user_id: null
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
        For the host. The user gets the notice `invited`, and no seat is held for them. Inviting them
        again gives the same invitation with a new code, and no second notice. Inviting someone whom
        you removed lifts their ban.

        An API key needs the scope `matches:manage`.
      summary: Invite a user, or get a code for a table or a referee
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
                    user_id: null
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
                    detail: This user can't be invited. Choose another.
        '409':
          description: '`wrong_phase`, `too_many_invitations`, `already_joined`, `invitation_declined`,
            `match_full`, `already_started`, `role_taken`'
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
                    detail: A match or a party has at most … invitation codes. Create
                      another.
                already_joined:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: already_joined
                    detail: This user has joined already.
                invitation_declined:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: invitation_declined
                    detail: This user has declined. They can still join with the code,
                      if they change their mind.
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
        '429':
          description: '`too_many_invitations`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_invitations:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_invitations
                    detail: You have sent too many invitations. Wait … s.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
              player:
                value:
                  user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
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
  /api/v1/me/invitations/:
    get:
      operationId: listMyInvitations
      description: |-
        One leaves the list when its table is full or has started, its match or party has ended, its
        inviter is gone, or you have been removed.

        An API key needs the scope `matches:read`.
      summary: The invitations that you could accept now, newest first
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
      - lobby
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReceivedInvitationPage'
              examples:
                example:
                  value:
                    results:
                    - id: 36b25a09-8fc9-4786-93b6-cbca3b916c69
                      kind: match
                      match_id: b1304f57-8e18-4498-885c-07fc4c0d894b
                      party_id: null
                      game: moth
                      name: null
                      role: player
                      inviter:
                        user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                        name: Ada
                        display_name: Ada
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
  /api/v1/me/invitations/{id}/accept/:
    post:
      operationId: acceptInvitation
      description: |-
        You join in its role, and a seat is `ready`. Accepting again changes nothing.

        An API key needs the scope `matches:manage`.
      summary: Accept an invitation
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
                $ref: '#/components/schemas/AcceptedInvitation'
              examples:
                example:
                  value:
                    match_id: b1304f57-8e18-4498-885c-07fc4c0d894b
                    party_id: null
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
          description: '`invitation_used`, `invitation_declined`, `invitation_revoked`,
            `wrong_phase`, `already_joined`, `match_full`, `already_started`, `role_taken`,
            `accusation_pending`, `party_closed`, `party_full`'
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
                    detail: You have accepted this invitation already.
                invitation_declined:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: invitation_declined
                    detail: You have declined this invitation. Ask the host for the
                      code.
                invitation_revoked:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: invitation_revoked
                    detail: The host has taken this invitation back.
                wrong_phase:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_phase
                    detail: This match has ended. Ask for a rematch.
                already_joined:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: already_joined
                    detail: You are this match's …, and a user has one role in a match.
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
                accusation_pending:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: accusation_pending
                    detail: The judge can't change while an accusation waits. Try
                      again when it has been decided.
                party_closed:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: party_closed
                    detail: This party is over. Start a new one.
                party_full:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: party_full
                    detail: This party has no room for more than … in this role. Ask
                      the host.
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
        '429':
          description: '`too_many_parties`, `too_many_matches`, `too_many_joins`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_parties:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_parties
                    detail: You are in … parties. Leave one first.
                too_many_matches:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_matches
                    detail: You are in … open matches. Finish or leave one first.
                too_many_joins:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_joins
                    detail: You have joined this match too often. Wait … s.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/me/invitations/{id}/decline/:
    post:
      operationId: declineInvitation
      description: |-
        Its inviter gets the notice `invitation_declined`, and nobody can invite you to that match or
        party again. Its code still admits you.

        An API key needs the scope `matches:manage`.
      summary: Decline an invitation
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
                    detail: You have accepted this invitation already.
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
  /api/v1/codes/{code}/:
    get:
      operationId: lookUpCode
      description: |-
        Letter case, spaces and dashes do not matter, and a percent-encoded link to join will do. A
        wrong code counts as it does for joining.
      summary: What a code opens, without joining
      parameters:
      - in: path
        name: code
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
                $ref: '#/components/schemas/CodeTarget'
              examples:
                example:
                  value:
                    kind: match
                    game: moth
                    status: lobby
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
                    detail: Nothing has this code. Check it for typing errors.
        '429':
          description: '`too_many_codes`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_codes:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_codes
                    detail: Too many wrong codes were tried. Wait … s.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/me/matches/:
    get:
      operationId: listOpenMatches
      description: |-
        Those that you have left are not listed. Asking does not count as being in any of them.

        An API key needs the scope `matches:read`.
      summary: Your lobbies and matches in play, in brief, the last joined first
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: The `ETag` that you have.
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
      - lobby
      security:
      - bearer: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Changes exactly when the answer does.
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OpenMatchPage'
              examples:
                example:
                  value:
                    results:
                    - id: b1304f57-8e18-4498-885c-07fc4c0d894b
                      code: KQ7M2X
                      game: moth
                      status: playing
                      party_id: null
                      role: player
                      your_turn: true
                      deadline: '2026-01-31T18:00:05.250Z'
                    next: null
        '304':
          description: Nothing that you can see has changed.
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
  /api/v1/me/recent-players/:
    get:
      operationId: listRecentPlayers
      description: |-
        Only users who can be invited: no bots, no seats with only a name, and nobody who is deleted or
        suspended.

        An API key needs the scope `matches:read`.
      summary: Whom you have played with in your last 100 matches, the latest first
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
      - lobby
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecentPlayerPage'
              examples:
                example:
                  value:
                    results:
                    - user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      name: Bao
                      display_name: Bao
                      last_played_at: '2026-01-31T18:00:05.250Z'
                      matches: 3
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
  /api/v1/matches/{id}/seats/:
    post:
      operationId: addSeat
      description: |-
        With physical cards, for the table or the host. The person needs no account, and gets the
        last of `seats`.

        An API key needs the scope `matches:manage`.
      summary: Seat someone by name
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
                    unrated_because: []
                    has_bots: false
                    options:
                      verdict_seconds: 30
                      turn_clock: false
                      grace_ms: 0
                      turn_seconds: 30
                      penalty_seconds: 15
                      catch_seconds: 3
                      caught_keeps_stolen: false
                      deals: 1
                    seq: 2
                    now: '2026-01-31T18:00:05.250Z'
                    deadline: null
                    paused_at: null
                    waiting: false
                    seats:
                    - id: 81f53838-6953-4364-9435-d4c9346652ce
                      seat: 0
                      name: Ada
                      display_name: Ada
                      user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      is_host: true
                      left: false
                      bot: false
                      ready: true
                      entropy: ''
                    - id: 47c26a9d-5f34-419e-9333-21a38c184e8a
                      seat: 1
                      name: Bao
                      display_name: Bao
                      user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      is_host: false
                      left: false
                      bot: false
                      ready: true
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
                    party_id: null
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
                    detail: Only the table or the host may do this. Ask them.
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
          description: '`not_physical`, `match_full`, `already_started`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_physical:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: not_physical
                    detail: With virtual cards everyone joins on their own. Give them
                      the `code`.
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
                    detail: This match has started. Fetch it to play on.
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
        '429':
          description: '`too_many_changes`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_changes:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_changes
                    detail: You have changed this match too often. Wait … s.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
              $ref: '#/components/schemas/NewSeat'
            examples:
              by name:
                value:
                  name: Bao
                  age: 9
  /api/v1/matches/{id}/seats/{seat_id}/:
    post:
      operationId: changeSeat
      description: |-
        With physical cards, for the table or the host. A seat that has a user can only be moved.

        An API key needs the scope `matches:manage`.
      summary: Correct a seat's name, age or place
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
      - in: path
        name: seat_id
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
                    unrated_because: []
                    has_bots: false
                    options:
                      verdict_seconds: 30
                      turn_clock: false
                      grace_ms: 0
                      turn_seconds: 30
                      penalty_seconds: 15
                      catch_seconds: 3
                      caught_keeps_stolen: false
                      deals: 1
                    seq: 2
                    now: '2026-01-31T18:00:05.250Z'
                    deadline: null
                    paused_at: null
                    waiting: false
                    seats:
                    - id: 81f53838-6953-4364-9435-d4c9346652ce
                      seat: 0
                      name: Ada
                      display_name: Ada
                      user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      is_host: true
                      left: false
                      bot: false
                      ready: true
                      entropy: ''
                    - id: 47c26a9d-5f34-419e-9333-21a38c184e8a
                      seat: 1
                      name: Bao
                      display_name: Bao
                      user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      is_host: false
                      left: false
                      bot: false
                      ready: true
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
                    party_id: null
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
                    detail: Only the table or the host may do this. Ask them.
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
          description: '`not_physical`, `seat_taken`, `already_started`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_physical:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: not_physical
                    detail: With virtual cards everyone joins on their own. Give them
                      the `code`.
                seat_taken:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: seat_taken
                    detail: This seat belongs to a user. Choose one that has none.
                already_started:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: already_started
                    detail: This match has started. Fetch it to play on.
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
        '429':
          description: '`too_many_changes`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_changes:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_changes
                    detail: You have changed this match too often. Wait … s.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
              $ref: '#/components/schemas/SeatChange'
            examples:
              name:
                value:
                  name: Bảo
              place:
                value:
                  seat: 0
    delete:
      operationId: removeSeat
      description: |-
        With physical cards, for the table or the host, in the lobby. The later seats close up.

        An API key needs the scope `matches:manage`.
      summary: Remove a seat that has no user, or as a table your own
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: path
        name: seat_id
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
                    detail: Only the table or the host may do this. Ask them.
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
          description: '`not_physical`, `seat_taken`, `already_started`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_physical:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: not_physical
                    detail: With virtual cards everyone joins on their own. Give them
                      the `code`.
                seat_taken:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: seat_taken
                    detail: This seat belongs to a user. Choose one that has none.
                already_started:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: already_started
                    detail: This match has started. Fetch it to play on.
        '429':
          description: '`too_many_changes`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_changes:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_changes
                    detail: You have changed this match too often. Wait … s.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/matches/{id}/seats/{seat_id}/claims/:
    post:
      operationId: createClaim
      description: |-
        With physical cards, for the table or the host, also after the end. It replaces the seat's
        earlier code.

        An API key needs the scope `matches:manage`.
      summary: Get the code with which a person claims their seat
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: path
        name: seat_id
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
                $ref: '#/components/schemas/IssuedClaim'
              examples:
                example:
                  value:
                    code: R7DK2WQM9XHT4NCB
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
                    detail: Only the table or the host may do this. Ask them.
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
          description: '`not_physical`, `seat_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                not_physical:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: not_physical
                    detail: With virtual cards everyone joins on their own. Give them
                      the `code`.
                seat_taken:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: seat_taken
                    detail: This seat belongs to a user. Choose one that has none.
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
        '429':
          description: '`too_many_changes`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_changes:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_changes
                    detail: You have changed this match too often. Wait … s.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/matches/claim/:
    post:
      operationId: claimSeat
      description: |-
        You become its player, and the match joins your history. The seat keeps its name. A table
        may claim one too, and stays a table.

        An API key needs the scope `matches:manage`.
      summary: Claim the seat that a table filled with your name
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
                    unrated_because: []
                    has_bots: false
                    options:
                      verdict_seconds: 30
                      turn_clock: false
                      grace_ms: 0
                      turn_seconds: 30
                      penalty_seconds: 15
                      catch_seconds: 3
                      caught_keeps_stolen: false
                      deals: 1
                    seq: 2
                    now: '2026-01-31T18:00:05.250Z'
                    deadline: null
                    paused_at: null
                    waiting: false
                    seats:
                    - id: 81f53838-6953-4364-9435-d4c9346652ce
                      seat: 0
                      name: Ada
                      display_name: Ada
                      user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      is_host: true
                      left: false
                      bot: false
                      ready: true
                      entropy: ''
                    - id: 47c26a9d-5f34-419e-9333-21a38c184e8a
                      seat: 1
                      name: Bao
                      display_name: Bao
                      user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      is_host: false
                      left: false
                      bot: false
                      ready: true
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
                    party_id: null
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
                    detail: No free seat has this code. Check it for typing errors,
                      or ask the table for a new one.
        '409':
          description: '`already_joined`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                already_joined:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: already_joined
                    detail: You are this match's …, and a user has one role in a match.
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
        '429':
          description: '`too_many_matches`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_matches:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_matches
                    detail: You are in … open matches. Finish or leave one first.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
              $ref: '#/components/schemas/Claiming'
            examples:
              code:
                value:
                  code: r7dk-2wqm-9xht-4ncb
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
                    unrated_because: []
                    has_bots: false
                    options:
                      verdict_seconds: 30
                      turn_clock: false
                      grace_ms: 0
                      turn_seconds: 30
                      penalty_seconds: 15
                      catch_seconds: 3
                      caught_keeps_stolen: false
                      deals: 1
                    seq: 5
                    now: '2026-01-31T18:00:05.250Z'
                    deadline: '2026-01-31T18:00:35.250Z'
                    paused_at: null
                    waiting: false
                    seats:
                    - id: 81f53838-6953-4364-9435-d4c9346652ce
                      seat: 0
                      name: Ada
                      display_name: Ada
                      user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      is_host: true
                      left: false
                      bot: false
                      ready: true
                      entropy: ''
                    - id: 47c26a9d-5f34-419e-9333-21a38c184e8a
                      seat: 1
                      name: Bao
                      display_name: Bao
                      user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      is_host: false
                      left: false
                      bot: false
                      ready: true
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
                    party_id: null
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
        had passed is applied first. An action counts as of its arrival, by 2 s at most, unless
        something later was committed meanwhile.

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
      - in: header
        name: Prefer
        schema:
          type: string
        description: With `return=minimal` (RFC 7240), a success is answered with
          204 and no body. For a client that gets the match from its stream.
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
                    unrated_because: []
                    has_bots: false
                    options:
                      verdict_seconds: 30
                      turn_clock: false
                      grace_ms: 0
                      turn_seconds: 30
                      penalty_seconds: 15
                      catch_seconds: 3
                      caught_keeps_stolen: false
                      deals: 1
                    seq: 5
                    now: '2026-01-31T18:00:05.250Z'
                    deadline: '2026-01-31T18:00:35.250Z'
                    paused_at: null
                    waiting: false
                    seats:
                    - id: 81f53838-6953-4364-9435-d4c9346652ce
                      seat: 0
                      name: Ada
                      display_name: Ada
                      user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      is_host: true
                      left: false
                      bot: false
                      ready: true
                      entropy: ''
                    - id: 47c26a9d-5f34-419e-9333-21a38c184e8a
                      seat: 1
                      name: Bao
                      display_name: Bao
                      user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      is_host: false
                      left: false
                      bot: false
                      ready: true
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
                    party_id: null
                    created_at: '2026-01-31T18:00:05.250Z'
                    started_at: '2026-01-31T18:00:05.250Z'
                    ended_at: null
        '204':
          description: The action was made. Only with `Prefer`.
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
            `too_early`, `own_turn`, `already_accused`, `no_cards`, `bad_seat`, `too_many_accusations`,
            `too_late`, `too_many_corrections`, `not_correctable`, `already_disputed`,
            `out_of_turn`, `too_many_copies`, `nectar_mismatch`, `garden_empty`, `wrong_phase`,
            `totals_mismatch`, `not_the_doctor`, `bad_target`, `not_placed`, `no_referee`,
            `gestures_off`, `not_a_patient`, `too_many_moves`, `sofa_card_taken`,
            `number_used_twice`, `two_cards`, `already_reported`, `stale`, `paused`,
            `not_paused`, `rated`'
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
                bad_seat:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: bad_seat
                    detail: There is no seat … at this table. See `seats`.
                too_many_accusations:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: too_many_accusations
                    detail: A match records at most … accusations. Play on without.
                too_late:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: too_late
                    detail: Corrections closed at …. Only an admin can change the
                      result now.
                too_many_corrections:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: too_many_corrections
                    detail: A match takes at most … corrections. Start another.
                not_correctable:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: not_correctable
                    detail: There is no such report that you can change. See `legal_actions`.
                already_disputed:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: already_disputed
                    detail: This verdict is disputed, so only an admin can change
                      its effect.
                out_of_turn:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: out_of_turn
                    detail: It is the turn of seat …. Report that first, or send `skipped_turns`.
                too_many_copies:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: too_many_copies
                    detail: The box has ten cards of the value …, and this would make
                      …. Count them again.
                nectar_mismatch:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: nectar_mismatch
                    detail: A laid … brings at most … nectar card(s), not ….
                garden_empty:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: garden_empty
                    detail: The garden would be empty before turn …, which ends the
                      deal. Check the earlier turns.
                wrong_phase:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_phase
                    detail: That can't be done at this point. Fetch the match and
                      see `legal_actions`.
                totals_mismatch:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: totals_mismatch
                    detail: Give one score for each of the … players, zeros too.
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
                gestures_off:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: gestures_off
                    detail: This match is mimed for real. Cues need the option `gestures`.
                not_a_patient:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: not_a_patient
                    detail: Only patients mime. Watch one of them instead.
                too_many_moves:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: too_many_moves
                    detail: You have made … moves in this round. Wait for the next
                      one.
                sofa_card_taken:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: sofa_card_taken
                    detail: There is one sofa card …, and seats … and … can't both
                      hold it.
                number_used_twice:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: number_used_twice
                    detail: Seat … has one card numbered …, and it can't lie before
                      two patients.
                two_cards:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: two_cards
                    detail: Seat … may have only one card before seat …. Report that
                      one.
                already_reported:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: already_reported
                    detail: Seat … is reported already. Change it with `correct_cards`.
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
                rated:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: rated
                    detail: A rated match can't be paused. Play on, or start an unrated
                      one.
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
        '429':
          description: '`too_many_actions`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_actions:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_actions
                    detail: You are acting too fast. Wait … s.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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

        With `wait`, the answer comes as soon as there is an event, and is empty if the time runs out.
        An ended match answers at once. A waiting request counts as one of your streams.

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
      - in: query
        name: wait
        schema:
          default: 0
          maximum: 60
          minimum: 0
          type: integer
        description: If there is no event yet, wait up to this many seconds for one
          (long polling).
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
        '429':
          description: '`too_many_streams`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_streams:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_streams
                    detail: You have … streams open. Close one, or wait and try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/matches/{id}/stream/:
    get:
      operationId: streamEvents
      description: |-
        Each has its `seq` as `id` and the event as `data`. An idle stream carries a comment every
        10 seconds. It closes after an ended match's last event; after any other close, resume it.

        Needs a token or a `ticket`. An API key needs the scope `matches:read`.
      summary: A match's events as they happen, as Server-Sent Events
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        description: Like `after`, which it overrides. `EventSource` sends it by itself.
      - in: query
        name: after
        schema:
          default: 0
          maximum: 2147483647
          minimum: 0
          type: integer
        description: The `seq` of the last event that you have.
      - in: query
        name: events
        schema:
          type: boolean
        description: Whether to send the events. They are sent by default, but not
          with `patch`.
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: match
        schema:
          default: false
          type: boolean
        description: Also send the whole match, as an event named `match`, at first
          and whenever it changes.
      - in: query
        name: patch
        schema:
          default: false
          type: boolean
        description: Send the whole match once, then a JSON Patch for each change,
          as an event named `patch`.
      - in: query
        name: ticket
        schema:
          maxLength: 500
          type: string
        description: Stands in for the `Authorization` header, which `EventSource`
          can't send.
      tags:
      - play
      security:
      - {}
      - bearer: []
      responses:
        '200':
          description: Server-Sent Events. Without a name, `data` is an `Event`; named
            `match`, a `Match`; named `patch`, a JSON Patch (RFC 6902) for the last
            match; named `refused`, a `ProblemDetails`. Ignore other names.
          content:
            text/event-stream:
              schema:
                description: Server-Sent Events.
              examples:
                example:
                  value: |+
                    retry: 1000

                    id: 7
                    data: {"seq":7,"type":"rustle","at":"2026-01-31T18:00:05.250Z","deadline":null,"data":{"turn":1,"seat":0,"loudness":2}}

                    : heartbeat

        '204':
          description: The match has ended, and you have all its events.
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
          description: '`not_authenticated`, `bad_ticket`, `bad_token`'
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
                bad_ticket:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: bad_ticket
                    detail: This ticket has expired, or is not for this stream. Ask
                      for a new one.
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
        '429':
          description: '`too_many_streams`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_streams:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_streams
                    detail: You have … streams open. Close one, or wait and try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/matches/{id}/stream/tickets/:
    post:
      operationId: createStreamTicket
      description: |-
        It lets a browser open this one stream for a minute, with no token in the URL. Revoking your
        token revokes it too.

        An API key needs the scope `matches:read`.
      summary: Get a ticket for a match's stream
      parameters:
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
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StreamTicket'
              examples:
                example:
                  value:
                    ticket: WyI1ZjNh.kq7M2x
                    url: https://example.org/api/v1/matches/b1304f57-8e18-4498-885c-07fc4c0d894b/stream/?ticket=WyI1ZjNh.kq7M2x
                    expires_at: '2026-01-31T18:00:05.250Z'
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
  /api/v1/me/notices/:
    get:
      operationId: listNotices
      description: |-
        With `wait`, the answer comes as soon as there is a new notice, and is empty if the time runs
        out. A waiting request counts as one of your streams.

        An API key needs the scope `matches:read`.
      summary: Your notices of the last 30 days, oldest first
      parameters:
      - in: query
        name: after
        schema:
          default: 0
          maximum: 2147483647
          minimum: 0
          type: integer
        description: The `seq` of the last notice that you have.
      - in: query
        name: limit
        schema:
          default: 200
          maximum: 200
          minimum: 1
          type: integer
        description: The most results on a page.
      - in: query
        name: unread
        schema:
          default: false
          type: boolean
        description: Only those that are not read.
      - in: query
        name: wait
        schema:
          default: 0
          maximum: 60
          minimum: 0
          type: integer
        description: If there is none to list yet, wait up to this many seconds for
          one (long polling).
      tags:
      - notices
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NoticePage'
              examples:
                example:
                  value:
                    last_seq: 7
                    unread: 1
                    results:
                    - seq: 7
                      type: match_ended
                      at: '2026-01-31T18:00:05.250Z'
                      read: false
                      data:
                        match_id: b1304f57-8e18-4498-885c-07fc4c0d894b
                        game: moth
                        status: finished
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
        '429':
          description: '`too_many_streams`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_streams:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_streams
                    detail: You have … streams open. Close one, or wait and try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/me/notices/read/:
    post:
      operationId: markNoticesRead
      description: An API key needs the scope `matches:manage`.
      summary: Mark all your notices up to `seq` as read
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
      - notices
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NoticeCounts'
              examples:
                example:
                  value:
                    last_seq: 7
                    unread: 0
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
              $ref: '#/components/schemas/ReadNotices'
            examples:
              read:
                value:
                  seq: 7
  /api/v1/me/stream/:
    get:
      operationId: streamNotices
      description: |-
        Each has its `seq` as `id` and the notice as `data`. An idle stream carries a comment every
        10 seconds. It never ends by itself: after a close, resume it.

        Needs a token or a `ticket`. An API key needs the scope `matches:read`.
      summary: Your notices as they come, as Server-Sent Events
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        description: Like `after`, which it overrides. `EventSource` sends it by itself.
      - in: query
        name: after
        schema:
          default: 0
          maximum: 2147483647
          minimum: 0
          type: integer
        description: The `seq` of the last notice that you have.
      - in: query
        name: ticket
        schema:
          maxLength: 500
          type: string
        description: Stands in for the `Authorization` header, which `EventSource`
          can't send.
      tags:
      - notices
      security:
      - {}
      - bearer: []
      responses:
        '200':
          description: Server-Sent Events. Without a name, `data` is a `Notice`; named
            `refused`, a `ProblemDetails`. Ignore other names.
          content:
            text/event-stream:
              schema:
                description: Server-Sent Events.
              examples:
                example:
                  value: |+
                    retry: 1000

                    id: 7
                    data: {"seq":7,"type":"match_ended","at":"2026-01-31T18:00:05.250Z","read":false,"data":{"match_id":"b1304f57-8e18-4498-885c-07fc4c0d894b","game":"moth","status":"finished"}}

                    : heartbeat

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
          description: '`not_authenticated`, `bad_ticket`, `bad_token`'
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
                bad_ticket:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: bad_ticket
                    detail: This ticket has expired, or is not for this stream. Ask
                      for a new one.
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
        '429':
          description: '`too_many_streams`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_streams:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_streams
                    detail: You have … streams open. Close one, or wait and try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/me/stream/tickets/:
    post:
      operationId: createNoticeTicket
      description: |-
        It lets a browser open this one stream for a minute, with no token in the URL. Revoking your
        token revokes it too.

        An API key needs the scope `matches:read`.
      summary: Get a ticket for the stream of your notices
      tags:
      - notices
      security:
      - bearer: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StreamTicket'
              examples:
                example:
                  value:
                    ticket: WyI1ZjNh.kq7M2x
                    url: https://example.org/api/v1/me/stream/?ticket=WyI1ZjNh.kq7M2x
                    expires_at: '2026-01-31T18:00:05.250Z'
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
  /api/v1/webhooks/:
    get:
      operationId: listWebhooks
      description: An API key needs the scope `webhooks:manage`.
      summary: Your webhooks, oldest first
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
      - webhooks
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookPage'
              examples:
                example:
                  value:
                    results:
                    - id: 913537c8-877f-46fb-af76-eff67d67e713
                      url: https://referee.example/bananamoth
                      types:
                      - accusation_raised
                      status: active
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
      x-scope: webhooks:manage
    post:
      operationId: createWebhook
      description: |-
        Each request to it is a POST of a `WebhookPayload`, signed as Standard Webhooks lays down.
        Answer 2xx within 15 seconds. Anything else is tried again for two days, with the same
        `webhook-id`, except 410, which disables the webhook.

        An API key needs the scope `webhooks:manage`.
      summary: Register a webhook for the matches that you are in, and for your notices
      tags:
      - webhooks
      security:
      - bearer: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IssuedWebhook'
              examples:
                example:
                  value:
                    id: 913537c8-877f-46fb-af76-eff67d67e713
                    url: https://referee.example/bananamoth
                    types:
                    - accusation_raised
                    status: active
                    created_at: '2026-01-31T18:00:05.250Z'
                    secret: whsec_AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=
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
          description: '`too_many_webhooks`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_webhooks:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: too_many_webhooks
                    detail: You have … webhooks. Delete one first.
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
        '429':
          description: '`too_many_checks`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_checks:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_checks
                    detail: Other webhooks are being checked. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
      x-scope: webhooks:manage
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWebhook'
            examples:
              referee:
                value:
                  url: https://referee.example/bananamoth
                  types:
                  - accusation_raised
  /api/v1/webhooks/{id}/:
    get:
      operationId: getWebhook
      description: An API key needs the scope `webhooks:manage`.
      summary: One of your webhooks
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - webhooks
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
              examples:
                example:
                  value:
                    id: 913537c8-877f-46fb-af76-eff67d67e713
                    url: https://referee.example/bananamoth
                    types:
                    - accusation_raised
                    status: active
                    created_at: '2026-01-31T18:00:05.250Z'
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
      x-scope: webhooks:manage
    delete:
      operationId: deleteWebhook
      description: An API key needs the scope `webhooks:manage`.
      summary: Delete a webhook, with its log and what it has not yet been sent
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - webhooks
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
      x-scope: webhooks:manage
  /api/v1/webhooks/{id}/ping/:
    post:
      operationId: pingWebhook
      description: |-
        It is tried once. The outcome appears among the webhook's deliveries.

        An API key needs the scope `webhooks:manage`.
      summary: Have a test sent to a webhook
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
      - webhooks
      security:
      - bearer: []
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookDelivery'
              examples:
                example:
                  value:
                    id: bcb333f3-ae18-4d73-bc9e-7b0ea5a5f693
                    status: pending
                    payload:
                      type: ping
                      timestamp: '2026-01-31T18:00:05.250Z'
                      data:
                        webhook_id: 913537c8-877f-46fb-af76-eff67d67e713
                    attempts: []
                    next_attempt_at: '2026-01-31T18:00:05.250Z'
                    created_at: '2026-01-31T18:00:05.250Z'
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
        '409':
          description: '`webhook_disabled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                webhook_disabled:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: webhook_disabled
                    detail: This webhook's receiver answered 410. Delete it and register
                      anew.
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
        '429':
          description: '`too_many_pings`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_pings:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_pings
                    detail: You may send … pings a minute. Wait a little.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
      x-scope: webhooks:manage
  /api/v1/webhooks/{id}/deliveries/:
    get:
      operationId: listWebhookDeliveries
      description: An API key needs the scope `webhooks:manage`.
      summary: A webhook's deliveries of the last 7 days, newest first, with every
        attempt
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
      - webhooks
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookDeliveryPage'
              examples:
                example:
                  value:
                    results:
                    - id: c0234418-56ed-45c6-8d3c-38680c70ad79
                      status: delivered
                      payload:
                        type: accusation_raised
                        timestamp: '2026-01-31T18:00:05.250Z'
                        match:
                          id: b1304f57-8e18-4498-885c-07fc4c0d894b
                          game: moth
                          cards: virtual
                          judge: referee
                          you:
                            role: referee
                            seat: null
                            is_host: false
                        seq: 12
                        data:
                          id: a3d9b269-e1d1-4666-821b-f128d1076603
                          turn: 3
                          accuser: 1
                          accused: 0
                          verdict: pending
                          deadline: '2026-01-31T18:00:35.250Z'
                          evidence:
                            reach: steal
                            stolen_count: 2
                      attempts:
                      - number: 1
                        started_at: '2026-01-31T18:00:05.250Z'
                        ended_at: '2026-01-31T18:00:05.330Z'
                        http_status: 204
                        error: null
                        detail: ''
                      next_attempt_at: null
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
      x-scope: webhooks:manage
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
                      display_name: Ada
                    reason: I only straightened the garden. I took nothing.
                    opened_at: '2026-01-31T18:05:05.250Z'
                    respondent:
                      seat: 1
                      name: Bao
                      display_name: Bao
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
                        display_name: Ada
                      reason: I only straightened the garden. I took nothing.
                      opened_at: '2026-01-31T18:05:05.250Z'
                      respondent:
                        seat: 1
                        name: Bao
                        display_name: Bao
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
                      display_name: Ada
                    reason: I only straightened the garden. I took nothing.
                    opened_at: '2026-01-31T18:05:05.250Z'
                    respondent:
                      seat: 1
                      name: Bao
                      display_name: Bao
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
                      display_name: Ada
                    reason: I only straightened the garden. I took nothing.
                    opened_at: '2026-01-31T18:05:05.250Z'
                    respondent:
                      seat: 1
                      name: Bao
                      display_name: Bao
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
  /api/v1/matches/{id}/bots/:
    post:
      operationId: addBots
      description: |-
        For the host, with virtual cards. They take the next seats and unrate the match; in Banana they
        turn `gestures` on. Take one out with `remove/` and its seat's `id`.

        An API key needs the scope `matches:manage`.
      summary: Add bots to a lobby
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
                    unrated_because: []
                    has_bots: false
                    options:
                      verdict_seconds: 30
                      turn_clock: false
                      grace_ms: 0
                      turn_seconds: 30
                      penalty_seconds: 15
                      catch_seconds: 3
                      caught_keeps_stolen: false
                      deals: 1
                    seq: 2
                    now: '2026-01-31T18:00:05.250Z'
                    deadline: null
                    paused_at: null
                    waiting: false
                    seats:
                    - id: 81f53838-6953-4364-9435-d4c9346652ce
                      seat: 0
                      name: Ada
                      display_name: Ada
                      user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      is_host: true
                      left: false
                      bot: false
                      ready: true
                      entropy: ''
                    - id: 47c26a9d-5f34-419e-9333-21a38c184e8a
                      seat: 1
                      name: Bao
                      display_name: Bao
                      user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      is_host: false
                      left: false
                      bot: false
                      ready: true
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
                    party_id: null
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
          description: '`already_started`, `not_virtual`, `match_full`'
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
                    detail: This match has started. Fetch it to play on.
                not_virtual:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: not_virtual
                    detail: Bots can't hold physical cards. Seat a person instead.
                match_full:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: match_full
                    detail: There are … free seat(s). Add no more bots than that.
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
              $ref: '#/components/schemas/NewBots'
            examples:
              one:
                value:
                  count: 1
  /api/v1/parties/:
    get:
      operationId: listParties
      description: An API key needs the scope `matches:read`.
      summary: The open parties that you are in, the last joined first
      parameters:
      - in: query
        name: closed
        schema:
          default: false
          type: boolean
        description: List the closed parties in place of the open ones.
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
      - parties
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PartyPage'
              examples:
                example:
                  value:
                    results:
                    - id: 2b93ca4d-3c01-4ea0-8885-cba60df40aa8
                      code: TR4W9C
                      name: Friday
                      creator_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      host_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      members:
                      - user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                        name: Ada
                        display_name: Ada
                        role: player
                        sits_out: false
                      - user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                        name: Bao
                        display_name: Bao
                        role: player
                        sits_out: false
                      match_id: b1304f57-8e18-4498-885c-07fc4c0d894b
                      match_status: finished
                      standings:
                      - user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                        name: Bao
                        display_name: Bao
                        rank: 1
                        points: 100.0
                        matches: 1
                        wins: 1
                      - user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                        name: Ada
                        display_name: Ada
                        rank: 2
                        points: 0.0
                        matches: 1
                        wins: 0
                      created_at: '2026-01-31T18:00:05.250Z'
                      closed_at: null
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
      operationId: createParty
      description: |-
        You are its host. Give its `code` to the others: it lasts for all the party's matches.

        An API key needs the scope `matches:manage`.
      summary: Start a party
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
      - parties
      security:
      - bearer: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Party'
              examples:
                example:
                  value:
                    id: 2b93ca4d-3c01-4ea0-8885-cba60df40aa8
                    code: TR4W9C
                    name: Friday
                    creator_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                    host_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                    members:
                    - user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      name: Ada
                      display_name: Ada
                      role: player
                      sits_out: false
                    - user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      name: Bao
                      display_name: Bao
                      role: player
                      sits_out: false
                    match_id: b1304f57-8e18-4498-885c-07fc4c0d894b
                    match_status: finished
                    standings:
                    - user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      name: Bao
                      display_name: Bao
                      rank: 1
                      points: 100.0
                      matches: 1
                      wins: 1
                    - user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      name: Ada
                      display_name: Ada
                      rank: 2
                      points: 0.0
                      matches: 1
                      wins: 0
                    created_at: '2026-01-31T18:00:05.250Z'
                    closed_at: null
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
        '429':
          description: '`too_many_parties`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_parties:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_parties
                    detail: You are in … parties. Leave one first.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
              $ref: '#/components/schemas/NewParty'
            examples:
              player:
                value:
                  name: Friday
              screen:
                value:
                  role: table
  /api/v1/parties/join/:
    post:
      operationId: joinParty
      description: |-
        You also come into its open match: seated and `ready` in a lobby that has room, and otherwise
        watching. Joining again does that anew, and takes your seat back from a bot.

        An API key needs the scope `matches:manage`.
      summary: Join a party by its code, or by an invitation's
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
      - parties
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Party'
              examples:
                example:
                  value:
                    id: 2b93ca4d-3c01-4ea0-8885-cba60df40aa8
                    code: TR4W9C
                    name: Friday
                    creator_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                    host_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                    members:
                    - user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      name: Ada
                      display_name: Ada
                      role: player
                      sits_out: false
                    - user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      name: Bao
                      display_name: Bao
                      role: player
                      sits_out: false
                    match_id: b1304f57-8e18-4498-885c-07fc4c0d894b
                    match_status: finished
                    standings:
                    - user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      name: Bao
                      display_name: Bao
                      rank: 1
                      points: 100.0
                      matches: 1
                      wins: 1
                    - user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      name: Ada
                      display_name: Ada
                      rank: 2
                      points: 0.0
                      matches: 1
                      wins: 0
                    created_at: '2026-01-31T18:00:05.250Z'
                    closed_at: null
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
                    detail: The host has removed you from this party. Join another.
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
                    detail: No party or invitation has this code. Check it for typing
                      errors.
        '409':
          description: '`invitation_revoked`, `party_closed`, `party_full`, `already_joined`,
            `role_taken`, `accusation_pending`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                invitation_revoked:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: invitation_revoked
                    detail: Whoever invited you is no longer there.
                party_closed:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: party_closed
                    detail: This party is over. Start a new one.
                party_full:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: party_full
                    detail: This party has no room for more than … in this role. Ask
                      the host.
                already_joined:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: already_joined
                    detail: You are this party's …, and a user has one role in a party.
                role_taken:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: role_taken
                    detail: This party has a referee. Ask the host to remove that
                      one first.
                accusation_pending:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: accusation_pending
                    detail: The judge can't change while an accusation waits. Try
                      again when it has been decided.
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
        '429':
          description: '`too_many_parties`, `too_many_joins`, `too_many_matches`,
            `too_many_codes`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_parties:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_parties
                    detail: You are in … parties. Leave one first.
                too_many_joins:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_joins
                    detail: You have joined this party, or changed your part, too
                      often. Wait … s.
                too_many_matches:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_matches
                    detail: You are in … open matches. Finish or leave one first.
                too_many_codes:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_codes
                    detail: Too many wrong codes were tried. Wait … s.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
              $ref: '#/components/schemas/PartyJoining'
            examples:
              player:
                value:
                  code: tr4-w9c
  /api/v1/parties/{id}/:
    get:
      operationId: getParty
      description: An API key needs the scope `matches:read`.
      summary: A party, with its members and standings
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - parties
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Party'
              examples:
                example:
                  value:
                    id: 2b93ca4d-3c01-4ea0-8885-cba60df40aa8
                    code: TR4W9C
                    name: Friday
                    creator_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                    host_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                    members:
                    - user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      name: Ada
                      display_name: Ada
                      role: player
                      sits_out: false
                    - user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      name: Bao
                      display_name: Bao
                      role: player
                      sits_out: false
                    match_id: b1304f57-8e18-4498-885c-07fc4c0d894b
                    match_status: finished
                    standings:
                    - user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      name: Bao
                      display_name: Bao
                      rank: 1
                      points: 100.0
                      matches: 1
                      wins: 1
                    - user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      name: Ada
                      display_name: Ada
                      rank: 2
                      points: 0.0
                      matches: 1
                      wins: 0
                    created_at: '2026-01-31T18:00:05.250Z'
                    closed_at: null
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
  /api/v1/parties/{id}/matches/:
    post:
      operationId: openPartyMatch
      description: |-
        For the host. It is a lobby that holds all members, and replaces a lobby that is still open.
        Players for whom the game has no room watch, and play next. The first move or the doctor's chair
        passes round. Only you are `ready`: the others send `matches/join/` with its `code`.

        An API key needs the scope `matches:manage`.
      summary: Open the party's next match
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
      - parties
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
                    unrated_because: []
                    has_bots: false
                    options:
                      verdict_seconds: 30
                      turn_clock: false
                      grace_ms: 0
                      turn_seconds: 30
                      penalty_seconds: 15
                      catch_seconds: 3
                      caught_keeps_stolen: false
                      deals: 1
                    seq: 2
                    now: '2026-01-31T18:00:05.250Z'
                    deadline: null
                    paused_at: null
                    waiting: false
                    seats:
                    - id: 81f53838-6953-4364-9435-d4c9346652ce
                      seat: 0
                      name: Ada
                      display_name: Ada
                      user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      is_host: true
                      left: false
                      bot: false
                      ready: true
                      entropy: ''
                    - id: 47c26a9d-5f34-419e-9333-21a38c184e8a
                      seat: 1
                      name: Bao
                      display_name: Bao
                      user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      is_host: false
                      left: false
                      bot: false
                      ready: true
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
                    party_id: null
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
          description: '`match_in_play`, `party_closed`, `party_full`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                match_in_play:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: match_in_play
                    detail: The party's match is being played. Finish it first.
                party_closed:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: party_closed
                    detail: This party is over. Start a new one.
                party_full:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: party_full
                    detail: This party has had … matches, which is the most. Start
                      a new one.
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
        '429':
          description: '`too_many_matches`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_matches:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_matches
                    detail: You are in … open matches. Finish or leave one first.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
              $ref: '#/components/schemas/NewPartyMatch'
            examples:
              moth:
                value:
                  game: moth
                  options:
                    deals: 2
              real cards:
                value:
                  game: banana
                  cards: physical
  /api/v1/parties/{id}/me/:
    post:
      operationId: changePart
      description: |-
        It applies at once to an open lobby. A seat in play stays yours until the end.

        An API key needs the scope `matches:manage`.
      summary: Change your own role in a party, or sit out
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
      - parties
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Party'
              examples:
                example:
                  value:
                    id: 2b93ca4d-3c01-4ea0-8885-cba60df40aa8
                    code: TR4W9C
                    name: Friday
                    creator_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                    host_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                    members:
                    - user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      name: Ada
                      display_name: Ada
                      role: player
                      sits_out: false
                    - user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      name: Bao
                      display_name: Bao
                      role: player
                      sits_out: false
                    match_id: b1304f57-8e18-4498-885c-07fc4c0d894b
                    match_status: finished
                    standings:
                    - user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      name: Bao
                      display_name: Bao
                      rank: 1
                      points: 100.0
                      matches: 1
                      wins: 1
                    - user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      name: Ada
                      display_name: Ada
                      rank: 2
                      points: 0.0
                      matches: 1
                      wins: 0
                    created_at: '2026-01-31T18:00:05.250Z'
                    closed_at: null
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
                    detail: A table or a referee needs an invitation's code. Ask the
                      host.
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
          description: '`party_closed`, `party_full`, `accusation_pending`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                party_closed:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: party_closed
                    detail: This party is over. Start a new one.
                party_full:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: party_full
                    detail: This party has no room for more than … in this role. Ask
                      the host.
                accusation_pending:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: accusation_pending
                    detail: The judge can't change while an accusation waits. Try
                      again when it has been decided.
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
        '429':
          description: '`too_many_joins`, `too_many_matches`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_joins:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_joins
                    detail: You have joined this party, or changed your part, too
                      often. Wait … s.
                too_many_matches:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_matches
                    detail: You are in … open matches. Finish or leave one first.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
              $ref: '#/components/schemas/PartChange'
            examples:
              sit out:
                value:
                  sits_out: true
              play:
                value:
                  role: player
  /api/v1/parties/{id}/leave/:
    post:
      operationId: leaveParty
      description: |-
        Your row of the standings stays. The host's role passes on, to a player if there is one. The
        last to leave closes the party.

        An API key needs the scope `matches:manage`.
      summary: Leave a party, and its open match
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
      - parties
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
  /api/v1/parties/{id}/remove/:
    post:
      operationId: removeFromParty
      description: |-
        For the host. A player keeps the seat of a match in play until its end.

        An API key needs the scope `matches:manage`.
      summary: Remove someone from a party, and from its open match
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
      - parties
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Party'
              examples:
                example:
                  value:
                    id: 2b93ca4d-3c01-4ea0-8885-cba60df40aa8
                    code: TR4W9C
                    name: Friday
                    creator_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                    host_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                    members:
                    - user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      name: Ada
                      display_name: Ada
                      role: player
                      sits_out: false
                    - user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      name: Bao
                      display_name: Bao
                      role: player
                      sits_out: false
                    match_id: b1304f57-8e18-4498-885c-07fc4c0d894b
                    match_status: finished
                    standings:
                    - user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      name: Bao
                      display_name: Bao
                      rank: 1
                      points: 100.0
                      matches: 1
                      wins: 1
                    - user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      name: Ada
                      display_name: Ada
                      rank: 2
                      points: 0.0
                      matches: 1
                      wins: 0
                    created_at: '2026-01-31T18:00:05.250Z'
                    closed_at: null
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
          description: '`party_closed`, `accusation_pending`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                party_closed:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: party_closed
                    detail: This party is over. Start a new one.
                accusation_pending:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: accusation_pending
                    detail: The judge can't change while an accusation waits. Try
                      again when it has been decided.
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
              $ref: '#/components/schemas/PartyRemoval'
            examples:
              player:
                value:
                  id: bf9c7e11-b820-49e9-99f4-e413e96a3367
  /api/v1/parties/{id}/host/:
    post:
      operationId: takePartyHost
      description: |-
        A player can take over from a host, in whatever role, who for 20 seconds has had no
        `me/stream/`, and neither a request nor a stream in the party or its latest match. The host can
        hand over to a player at any time.

        An API key needs the scope `matches:manage`.
      summary: Become the host of a party and of its open match, or hand that role
        over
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
      - parties
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Party'
              examples:
                example:
                  value:
                    id: 2b93ca4d-3c01-4ea0-8885-cba60df40aa8
                    code: TR4W9C
                    name: Friday
                    creator_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                    host_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                    members:
                    - user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      name: Ada
                      display_name: Ada
                      role: player
                      sits_out: false
                    - user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      name: Bao
                      display_name: Bao
                      role: player
                      sits_out: false
                    match_id: b1304f57-8e18-4498-885c-07fc4c0d894b
                    match_status: finished
                    standings:
                    - user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                      name: Bao
                      display_name: Bao
                      rank: 1
                      points: 100.0
                      matches: 1
                      wins: 1
                    - user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      name: Ada
                      display_name: Ada
                      rank: 2
                      points: 0.0
                      matches: 1
                      wins: 0
                    created_at: '2026-01-31T18:00:05.250Z'
                    closed_at: null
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
                    detail: Only a player can become the party's host.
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
                    detail: Nobody in this party has that id. Take one from `members`.
        '409':
          description: '`host_present`, `party_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                host_present:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: host_present
                    detail: The host has not been away for … seconds. Ask the host.
                party_closed:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: party_closed
                    detail: This party is over. Start a new one.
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
        '429':
          description: '`too_many_joins`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_joins:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_joins
                    detail: You have joined this party, or changed your part, too
                      often. Wait … s.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
              $ref: '#/components/schemas/PartyHosting'
            examples:
              take over:
                value: {}
              hand over:
                value:
                  user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
  /api/v1/parties/{id}/invitations/:
    get:
      operationId: listPartyInvitations
      description: |-
        For the host.

        An API key needs the scope `matches:manage`.
      summary: A party's invitations, oldest first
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
      - parties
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
                      user_id: null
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
      operationId: createPartyInvitation
      description: |-
        For the host, as in a match. The code goes to `parties/join/`.

        An API key needs the scope `matches:manage`.
      summary: Invite a user into a party, or get a code for a table or a referee
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - parties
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
                    user_id: null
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
                    detail: This user can't be invited. Choose another.
        '409':
          description: '`party_closed`, `party_full`, `role_taken`, `too_many_invitations`,
            `already_joined`, `invitation_declined`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                party_closed:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: party_closed
                    detail: This party is over. Start a new one.
                party_full:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: party_full
                    detail: This party has no room for more than … in this role. Ask
                      the host.
                role_taken:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: role_taken
                    detail: This party has a referee. Ask the host to remove that
                      one first.
                too_many_invitations:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: too_many_invitations
                    detail: A match or a party has at most … invitation codes. Create
                      another.
                already_joined:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: already_joined
                    detail: This user has joined already.
                invitation_declined:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: invitation_declined
                    detail: This user has declined. They can still join with the code,
                      if they change their mind.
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
        '429':
          description: '`too_many_invitations`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_invitations:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_invitations
                    detail: You have sent too many invitations. Wait … s.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
              player:
                value:
                  user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
  /api/v1/parties/{id}/invitations/{invitation_id}/:
    delete:
      operationId: revokePartyInvitation
      description: |-
        For the host.

        An API key needs the scope `matches:manage`.
      summary: Revoke an unused invitation to a party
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
      - parties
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
  /api/v1/leaderboards/{game}/:
    get:
      operationId: getLeaderboard
      description: '`game` is an `id` from `games/`. Guests are listed; suspended
        users are not.'
      summary: Everyone who has finished a rated match of a game, best first
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 500
          type: string
        description: Where to go on. Take it from `next`.
      - in: path
        name: game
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
      - scoring
      security:
      - {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaderboardRowPage'
              examples:
                example:
                  value:
                    results:
                    - rank: 1
                      user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      name: Ada
                      rating: 1138
                      mu: 27.635
                      sigma: 8.066
                      matches: 1
                      wins: 1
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
                    detail: 'There is no such game. Use one of: ….'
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
  /api/v1/me/statistics/:
    get:
      operationId: getMyStatistics
      description: |-
        Only finished matches count. Where a ruling overturned a verdict, the final one counts.

        An API key needs the scope `matches:read`.
      summary: Your totals and your rank in each game
      parameters:
      - in: query
        name: include_unrated
        schema:
          default: false
          type: boolean
        description: Also count unrated matches, such as those with physical cards
          or a referee.
      tags:
      - scoring
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerStatistics'
              examples:
                example:
                  value:
                    user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                    name: Ada
                    includes_unrated: false
                    games:
                    - game: moth
                      standing:
                        rank: 1
                        user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                        name: Ada
                        rating: 1138
                        mu: 27.635
                        sigma: 8.066
                        matches: 1
                        wins: 1
                      matches: 1
                      wins: 1
                      thefts: 2
                      cards_stolen: 3
                      feints: 0
                      times_caught: 1
                      accusations: 2
                      right_accusations: 1
                      accusation_accuracy: 0.5
                      diagnoses: 0
                      right_diagnoses: 0
                      guesses: 0
                      right_guesses: 0
                    - game: banana
                      standing: null
                      matches: 0
                      wins: 0
                      thefts: 0
                      cards_stolen: 0
                      feints: 0
                      times_caught: 0
                      accusations: 0
                      right_accusations: 0
                      accusation_accuracy: null
                      diagnoses: 0
                      right_diagnoses: 0
                      guesses: 0
                      right_guesses: 0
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
  /api/v1/players/{id}/statistics/:
    get:
      operationId: getStatistics
      description: |-
        `id` is a `user_id` from a leaderboard or a seat. Only finished matches count. Where a ruling
        overturned a verdict, the final one counts.

        An API key needs the scope `matches:read`.
      summary: A player's totals and rank in each game
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: include_unrated
        schema:
          default: false
          type: boolean
        description: Also count unrated matches, such as those with physical cards
          or a referee.
      tags:
      - scoring
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerStatistics'
              examples:
                example:
                  value:
                    user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                    name: Ada
                    includes_unrated: false
                    games:
                    - game: moth
                      standing:
                        rank: 1
                        user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                        name: Ada
                        rating: 1138
                        mu: 27.635
                        sigma: 8.066
                        matches: 1
                        wins: 1
                      matches: 1
                      wins: 1
                      thefts: 2
                      cards_stolen: 3
                      feints: 0
                      times_caught: 1
                      accusations: 2
                      right_accusations: 1
                      accusation_accuracy: 0.5
                      diagnoses: 0
                      right_diagnoses: 0
                      guesses: 0
                      right_guesses: 0
                    - game: banana
                      standing: null
                      matches: 0
                      wins: 0
                      thefts: 0
                      cards_stolen: 0
                      feints: 0
                      times_caught: 0
                      accusations: 0
                      right_accusations: 0
                      accusation_accuracy: null
                      diagnoses: 0
                      right_diagnoses: 0
                      guesses: 0
                      right_guesses: 0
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
  /api/v1/exports/{table}.{format}:
    get:
      operationId: exportTable
      description: |-
        Your matches are those that you are in, in any role, the oldest first. What is secret in an
        unfinished match is null. docs/exports.md lists the columns.

        An API key needs the scope `exports:read`.
      summary: Download one table of your matches as a file
      parameters:
      - in: query
        name: everything
        schema:
          default: false
          type: boolean
        description: Every match, not only yours. Needs the export permission.
      - in: path
        name: format
        schema:
          type: string
          enum:
          - csv
          - ndjson
          - xlsx
        required: true
      - in: query
        name: game
        schema:
          enum:
          - moth
          - banana
          type: string
      - in: query
        name: player
        schema:
          maxLength: 100
          type: string
        description: 'Matches in which this player has a seat: a user''s id, or a
          name at the table.'
      - in: query
        name: since
        schema:
          type: string
        description: Matches that started on or after this day (`2026-01-31`) or time.
          UTC unless stated.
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
      - in: path
        name: table
        schema:
          type: string
          enum:
          - accusations
          - disputes
          - guesses
          - matches
          - seats
          - turns
        required: true
      - in: query
        name: until
        schema:
          type: string
        description: Matches that started on or before this day or time. A plain day
          counts to its end.
      - in: query
        name: updated_since
        schema:
          type: string
        description: Matches that changed on or after this day or time. Take it from
          `Next-Updated-Since`.
      tags:
      - exports
      security:
      - bearer: []
      responses:
        '200':
          description: The file. If it breaks off, the connection is cut.
          headers:
            Content-Disposition:
              description: Names the file.
              schema:
                type: string
            Next-Updated-Since:
              description: The `updated_since` with which your next pull misses nothing.
              schema:
                type: string
                format: date-time
          content:
            text/csv:
              schema:
                type: string
                format: binary
              examples:
                example:
                  value: "match_id,game,status,…\r\n\"0b9d…\",\"moth\",\"finished\",…\r\n"
            application/x-ndjson:
              schema:
                type: string
                format: binary
              examples:
                example:
                  value: |
                    {"match_id":"0b9d…","game":"moth","status":"finished",…}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
              examples:
                example:
                  value: (a workbook)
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
                    detail: You may export only your own matches. Leave `everything`
                      out, or ask an admin for the right.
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
                    detail: 'There is no such table. Ask for one of: ….'
        '429':
          description: '`too_many_exports`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_exports:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_exports
                    detail: Too many exports are running. Wait a little, then ask
                      again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
      x-scope: exports:read
  /api/v1/matches/{id}/document/:
    get:
      operationId: getMatchDocument
      description: |-
        It holds the seed, the moves, the events and every revision of the result. The command
        `replay_match` confirms it without the server. One of over 2 MiB is sent as it is made, and
        counts as an export.

        An API key needs the scope `matches:read`.
      summary: An ended match as one document, with every secret open
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - exports
      security:
      - bearer: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchDocument'
              examples:
                example:
                  value:
                    format: bananamoth-match
                    version: 1
                    id: b1304f57-8e18-4498-885c-07fc4c0d894b
                    game: moth
                    cards: virtual
                    judge: server
                    status: abandoned
                    rated: true
                    options:
                      verdict_seconds: 30
                      turn_clock: false
                      grace_ms: 0
                      turn_seconds: 30
                      penalty_seconds: 15
                      catch_seconds: 3
                      caught_keeps_stolen: false
                      deals: 1
                    seed: example
                    seed_hash: 50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c
                    youngest: 0
                    created_at: '2026-01-31T18:00:05.250Z'
                    started_at: null
                    ended_at: '2026-01-31T18:00:05.250Z'
                    seats:
                    - seat: 0
                      name: Ada
                      user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      entropy: ''
                    results: []
                    moves: []
                    events:
                    - seq: 1
                      type: match_abandoned
                      at: '2026-01-31T18:00:05.250Z'
                      deadline: null
                      data:
                        reason: idle
                        seed: example
                      personal: []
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
                    detail: The document shows every secret, so ask for it after the
                      match has ended.
        '429':
          description: '`too_many_exports`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_exports:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_exports
                    detail: Too many exports are running. Wait a little, then ask
                      again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/me/data/:
    get:
      operationId: getMyData
      description: |-
        It shows a match in play as you may see it. Like an export, it is sent as it is made.

        Needs a log-in token: API keys can't use this route.
      summary: Download all that is held about you, as one document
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
                $ref: '#/components/schemas/OwnData'
              examples:
                example:
                  value:
                    made_at: '2026-01-31T18:00:05.250Z'
                    user:
                      id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                      name: Ada
                      username: ada
                      is_guest: false
                      email: ada@example.org
                      created_at: '2026-01-31T18:00:05.250Z'
                      last_admin_log_in_at: null
                      is_staff: false
                      is_superuser: false
                      groups: []
                      permissions: []
                    tokens: []
                    api_keys: []
                    streams: []
                    matches:
                    - match:
                        id: b1304f57-8e18-4498-885c-07fc4c0d894b
                        code: KQ7M2X
                        game: moth
                        cards: virtual
                        judge: server
                        status: playing
                        rated: true
                        unrated_because: []
                        has_bots: false
                        options:
                          verdict_seconds: 30
                          turn_clock: false
                          grace_ms: 0
                          turn_seconds: 30
                          penalty_seconds: 15
                          catch_seconds: 3
                          caught_keeps_stolen: false
                          deals: 1
                        seq: 5
                        now: '2026-01-31T18:00:05.250Z'
                        deadline: '2026-01-31T18:00:35.250Z'
                        paused_at: null
                        waiting: false
                        seats:
                        - id: 81f53838-6953-4364-9435-d4c9346652ce
                          seat: 0
                          name: Ada
                          display_name: Ada
                          user_id: 3f04992b-15d0-4981-b58c-6c343bcb1745
                          is_host: true
                          left: false
                          bot: false
                          ready: true
                          entropy: ''
                        - id: 47c26a9d-5f34-419e-9333-21a38c184e8a
                          seat: 1
                          name: Bao
                          display_name: Bao
                          user_id: bf9c7e11-b820-49e9-99f4-e413e96a3367
                          is_host: false
                          left: false
                          bot: false
                          ready: true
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
                        party_id: null
                        created_at: '2026-01-31T18:00:05.250Z'
                        started_at: '2026-01-31T18:00:05.250Z'
                        ended_at: null
                      name: Ada
                      role: player
                      joined_at: '2026-01-31T18:00:05.250Z'
                      seen_at: null
                      age: null
                      moves: []
                    departures: []
                    parties: []
                    invitations: []
                    verdicts: []
                    notes: []
                    disputes: []
                    ratings: []
                    notices: []
                    webhooks: []
                    webhook_deliveries: []
                    admin_acts_on_you: []
                    admin_acts_by_you: []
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
        '429':
          description: '`too_many_exports`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
              examples:
                too_many_exports:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: too_many_exports
                    detail: You have downloaded your data too often. Wait … s.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
components:
  schemas:
    AcceptedInvitation:
      description: Where you are now.
      properties:
        match_id:
          description: 'For a party: its open match, if it has one.'
          nullable: true
          type: string
        party_id:
          nullable: true
          type: string
      required:
      - match_id
      - party_id
      type: object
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
    AccusationCorrected:
      description: 'With physical cards: an accusation''s seats or its verdict were
        corrected.'
      properties:
        before:
          $ref: '#/components/schemas/OpenAccusation'
        after:
          $ref: '#/components/schemas/OpenAccusation'
        note:
          type: string
      required:
      - before
      - after
      - note
      type: object
    AccusationCorrectedEvent:
      description: 'With physical cards: an accusation''s seats or its verdict were
        corrected.'
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - accusation_corrected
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
          $ref: '#/components/schemas/AccusationCorrected'
      required:
      - seq
      - type
      - at
      - deadline
      - data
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
    AccusationRaisedPayload:
      description: A player accused another. The judging referee gets the `evidence`.
      properties:
        type:
          enum:
          - accusation_raised
          type: string
        timestamp:
          description: When it happened, however late it arrives.
          format: date-time
          type: string
        match:
          $ref: '#/components/schemas/WebhookMatch'
        seq:
          description: The event's number in its match. Deliveries may arrive out
            of order.
          type: integer
        data:
          $ref: '#/components/schemas/AccusationRaised'
      required:
      - type
      - timestamp
      - match
      - seq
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
    AccusedChoices:
      properties:
        id:
          type: string
        accused:
          description: The seats to choose from. The accuser may be any other seat.
          items:
            type: integer
          type: array
      required:
      - id
      - accused
      type: object
    Action:
      discriminator:
        mapping:
          accuse: '#/components/schemas/AccuseAction'
          accuse_talking: '#/components/schemas/AccuseTalkingAction'
          announce: '#/components/schemas/AnnounceAction'
          correct_accusation: '#/components/schemas/CorrectAccusationAction'
          correct_cards: '#/components/schemas/CorrectCardsAction'
          correct_nectar: '#/components/schemas/CorrectNectarAction'
          correct_totals: '#/components/schemas/CorrectTotalsAction'
          correct_turn: '#/components/schemas/CorrectTurnAction'
          correct_verdict: '#/components/schemas/CorrectVerdictAction'
          feint: '#/components/schemas/FeintAction'
          flip: '#/components/schemas/FlipAction'
          flip_hourglass: '#/components/schemas/FlipHourglassAction'
          gesture: '#/components/schemas/GestureAction'
          lay: '#/components/schemas/LayAction'
          next_round: '#/components/schemas/NextRoundAction'
          pause: '#/components/schemas/PauseAction'
          pay: '#/components/schemas/PayAction'
          place: '#/components/schemas/PlaceAction'
          report_accusation: '#/components/schemas/ReportAccusationAction'
          report_cards: '#/components/schemas/ReportCardsAction'
          report_nectar: '#/components/schemas/ReportNectarAction'
          report_talking: '#/components/schemas/ReportTalkingAction'
          report_totals: '#/components/schemas/ReportTotalsAction'
          report_turn: '#/components/schemas/ReportTurnAction'
          reset_hourglass: '#/components/schemas/ResetHourglassAction'
          resume: '#/components/schemas/ResumeAction'
          retract_accusation: '#/components/schemas/RetractAccusationAction'
          retract_turn: '#/components/schemas/RetractTurnAction'
          steal: '#/components/schemas/StealAction'
          stop_hourglass: '#/components/schemas/StopHourglassAction'
          verdict: '#/components/schemas/VerdictAction'
          watch: '#/components/schemas/WatchAction'
          withdraw: '#/components/schemas/WithdrawAction'
        propertyName: type
      oneOf:
      - $ref: '#/components/schemas/LayAction'
      - $ref: '#/components/schemas/StealAction'
      - $ref: '#/components/schemas/FeintAction'
      - $ref: '#/components/schemas/AnnounceAction'
      - $ref: '#/components/schemas/AccuseAction'
      - $ref: '#/components/schemas/PayAction'
      - $ref: '#/components/schemas/ReportTurnAction'
      - $ref: '#/components/schemas/ReportAccusationAction'
      - $ref: '#/components/schemas/ReportNectarAction'
      - $ref: '#/components/schemas/CorrectTurnAction'
      - $ref: '#/components/schemas/RetractTurnAction'
      - $ref: '#/components/schemas/CorrectNectarAction'
      - $ref: '#/components/schemas/CorrectVerdictAction'
      - $ref: '#/components/schemas/CorrectAccusationAction'
      - $ref: '#/components/schemas/RetractAccusationAction'
      - $ref: '#/components/schemas/ReportTotalsAction'
      - $ref: '#/components/schemas/CorrectTotalsAction'
      - $ref: '#/components/schemas/FlipAction'
      - $ref: '#/components/schemas/PlaceAction'
      - $ref: '#/components/schemas/WithdrawAction'
      - $ref: '#/components/schemas/NextRoundAction'
      - $ref: '#/components/schemas/AccuseTalkingAction'
      - $ref: '#/components/schemas/GestureAction'
      - $ref: '#/components/schemas/WatchAction'
      - $ref: '#/components/schemas/FlipHourglassAction'
      - $ref: '#/components/schemas/StopHourglassAction'
      - $ref: '#/components/schemas/ReportTalkingAction'
      - $ref: '#/components/schemas/ReportCardsAction'
      - $ref: '#/components/schemas/CorrectCardsAction'
      - $ref: '#/components/schemas/ResetHourglassAction'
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
        last_used_at:
          description: Up to an hour behind. Null if no use is on record.
          format: date-time
          nullable: true
          type: string
      required:
      - id
      - label
      - scopes
      - created_at
      - last_used_at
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
          description: 'How long play waits for the verdict of a referee or a table.
            Default: `30`.'
          maximum: 600
          minimum: 1
          type: integer
          x-default: 30
        turn_clock:
          description: 'With physical cards: run the game''s timers. Without it only
            Banana''s hourglass runs. Default: `false`.'
          type: boolean
          x-default: false
        grace_ms:
          description: 'For slow links: each deadline and catch time is enforced this
            much later than it is shown. Default: `0`.'
          maximum: 1000
          minimum: 0
          type: integer
          x-default: 0
        rounds:
          maximum: 20
          minimum: 1
          type: integer
          x-default: 3
          description: 'Default: `3`.'
        round_seconds:
          description: 'How long the sand runs. Default: `90`.'
          maximum: 600
          minimum: 1
          type: integer
          x-default: 90
        pause_seconds:
          description: 'The doctor''s time to flip the hourglass, and to call the
            next round. Default: `60`.'
          maximum: 600
          minimum: 1
          type: integer
          x-default: 60
        doctor_seat:
          description: 'In a lobby it follows its player when seats shift, and passes
            left if that player goes. Default: `0`.'
          maximum: 7
          minimum: 0
          type: integer
          x-default: 0
        blocking:
          description: 'What a right diagnosis cancels: the guesses on that patient,
            or that patient''s own. Default: `guesses`.'
          enum:
          - guesses
          - patient
          type: string
          x-default: guesses
        gestures:
          description: 'Patients may send cues, and the doctor chooses whom to watch.
            For play at a distance. Default: `false`.'
          type: boolean
          x-default: false
        watched:
          description: |-
            With `gestures`: how many patients the doctor can watch at once.

            Only 1 and the game's `fair_options` are rated. Default: `1`.
          maximum: 7
          minimum: 1
          type: integer
          x-default: 1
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
        grace_ms:
          description: 'For slow links: each deadline and catch time is enforced this
            much later than it is shown.'
          type: integer
          x-limits:
            maximum: 1000
            minimum: 0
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
          description: In a lobby it follows its player when seats shift, and passes
            left if that player goes.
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
        gestures:
          description: Patients may send cues, and the doctor chooses whom to watch.
            For play at a distance.
          type: boolean
        watched:
          description: |-
            With `gestures`: how many patients the doctor can watch at once.

            Only 1 and the game's `fair_options` are rated.
          type: integer
          x-limits:
            maximum: 7
            minimum: 1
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
      - grace_ms
      - rounds
      - round_seconds
      - pause_seconds
      - doctor_seat
      - blocking
      - gestures
      - watched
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
    BananaSheetChanged:
      description: Follows whatever happens in Banana with physical cards. Only this
        event sets `state`.
      properties:
        state:
          $ref: '#/components/schemas/PhysicalBananaState'
      required:
      - state
      type: object
    BananaSheetChangedEvent:
      description: Follows whatever happens in Banana with physical cards. Only this
        event sets `state`.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - banana_sheet_changed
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
          $ref: '#/components/schemas/BananaSheetChanged'
      required:
      - seq
      - type
      - at
      - deadline
      - data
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
        gestures:
          description: Each patient's last 8 of this round, oldest first.
          items:
            $ref: '#/components/schemas/SeenGesture'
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
        watching:
          description: The patient whose cues you see, if you are the doctor and have
            chosen one.
          type: integer
        watching_all:
          description: 'For the doctor, with `watched` above 1: all who are watched,
            the oldest choice first.'
          items:
            type: integer
          type: array
      required:
      - type
      - phase
      - round
      - doctor
      - board
      - placed
      - gestures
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
    CardsReported:
      description: 'With physical cards: the cards of these patients were shown.'
      properties:
        round:
          type: integer
        diagnoses:
          items:
            $ref: '#/components/schemas/Diagnosis'
          type: array
      required:
      - round
      - diagnoses
      type: object
    CardsReportedEvent:
      description: 'With physical cards: the cards of these patients were shown.'
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - cards_reported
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
          $ref: '#/components/schemas/CardsReported'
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
    Claiming:
      additionalProperties: false
      properties:
        code:
          description: From the table, as it was typed, or a link that holds it.
          maxLength: 2000
          minLength: 1
          type: string
      required:
      - code
      type: object
    ClockPaused:
      description: The clock stands still. `paused_at` is this event's `at`.
      properties:
        waiting:
          description: 'True if no referee did this: the match is `waiting` for its
            last person.'
          type: boolean
      type: object
    ClockPausedEvent:
      description: The clock stands still. `paused_at` is this event's `at`.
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
    ClockRestored:
      description: |-
        The service was away, and the timers have their time back.

        Every time in `state` moves later by `restored_ms`.
      properties:
        restored_ms:
          type: integer
      required:
      - restored_ms
      type: object
    ClockRestoredEvent:
      description: |-
        The service was away, and the timers have their time back.

        Every time in `state` moves later by `restored_ms`.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - clock_restored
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
          $ref: '#/components/schemas/ClockRestored'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    ClockResumed:
      description: The clock runs again. Every time in `state` moves later by `paused_ms`.
      properties:
        paused_ms:
          type: integer
      required:
      - paused_ms
      type: object
    ClockResumedEvent:
      description: The clock runs again. Every time in `state` moves later by `paused_ms`.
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
    CodeTarget:
      description: What a code opens.
      properties:
        kind:
          description: 'A `claim` is a seat''s, for `matches/claim/`. Known: `match`,
            `party`, `invitation`, `claim`.'
          type: string
          x-extensible-enum:
          - match
          - party
          - invitation
          - claim
        game:
          description: 'For a party, that of its latest match, if it has had one.
            Known: `moth`, `banana`.'
          nullable: true
          type: string
          x-extensible-enum:
          - moth
          - banana
        status:
          description: 'Of the match, or of the party, which is `open` or `closed`.
            Known: `lobby`, `playing`, `finished`, `abandoned`, `void`, `open`, `closed`.'
          type: string
          x-extensible-enum:
          - lobby
          - playing
          - finished
          - abandoned
          - void
          - open
          - closed
        opens:
          description: 'For an invitation: whether to send it to `matches/join/` or
            to `parties/join/`. Known: `match`, `party`.'
          type: string
          x-extensible-enum:
          - match
          - party
        role:
          description: 'For an invitation: the role that it gives. Known: `player`,
            `spectator`, `table`, `referee`.'
          type: string
          x-extensible-enum:
          - player
          - spectator
          - table
          - referee
      required:
      - kind
      - game
      - status
      type: object
    CorrectAccusationAction:
      additionalProperties: false
      description: 'Physical cards: change who accused whom. For the table, until
        a referee has judged it.'
      properties:
        type:
          enum:
          - correct_accusation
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
        note:
          description: 'The reason, which everyone in the match can read. Default:
            `""`.'
          maxLength: 1000
          type: string
          x-default: ''
        accuser:
          maximum: 2147483647
          minimum: 0
          type: integer
        accused:
          maximum: 2147483647
          minimum: 0
          type: integer
      required:
      - type
      - accusation
      - accuser
      - accused
      type: object
    CorrectCardsAction:
      additionalProperties: false
      description: 'Physical Banana: replace what was reported of these patients.
        The round is scored again.'
      properties:
        type:
          enum:
          - correct_cards
          type: string
        round:
          description: Refuse this as `stale` unless that round is being played.
          maximum: 2147483647
          minimum: 1
          nullable: true
          type: integer
        number:
          description: The round to correct.
          maximum: 2147483647
          minimum: 1
          type: integer
        patients:
          items:
            $ref: '#/components/schemas/ReportedPatient'
          maxItems: 8
          minItems: 1
          type: array
      required:
      - type
      - number
      - patients
      type: object
    CorrectNectarAction:
      additionalProperties: false
      description: 'Physical Moth: replace the count of a finished deal.'
      properties:
        type:
          enum:
          - correct_nectar
          type: string
        turn:
          description: Refuse this as `stale` unless that turn is being played.
          maximum: 2147483647
          minimum: 1
          nullable: true
          type: integer
        nectar_by_seat:
          description: The values in each seat's pile. Give either this or `scores`.
          items:
            items:
              maximum: 5
              minimum: 1
              type: integer
            maxItems: 50
            type: array
          maxItems: 6
          nullable: true
          type: array
        scores:
          description: By seat, just the points of this deal.
          items:
            maximum: 9999
            minimum: 0
            type: integer
          maxItems: 16
          nullable: true
          type: array
        skipped_turns:
          description: 'Some turns of this deal went unreported, so the piles may
            be larger than reported. Default: `false`.'
          type: boolean
          x-default: false
        deal:
          maximum: 2147483647
          minimum: 1
          type: integer
      required:
      - type
      - deal
      type: object
    CorrectTotalsAction:
      additionalProperties: false
      description: 'Physical cards: replace the scores of `report_totals`.'
      properties:
        type:
          enum:
          - correct_totals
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
        scores:
          description: 'By seat, for the whole match: they include whatever was reported
            before.'
          items:
            maximum: 9999
            minimum: 0
            type: integer
          maxItems: 16
          type: array
      required:
      - type
      - scores
      type: object
    CorrectTurnAction:
      additionalProperties: false
      description: 'Physical Moth: replace what was reported of a finished turn, or
        add its card.'
      properties:
        type:
          enum:
          - correct_turn
          type: string
        turn:
          description: Refuse this as `stale` unless that turn is being played.
          maximum: 2147483647
          minimum: 1
          nullable: true
          type: integer
        card:
          description: The laid card.
          maximum: 5
          minimum: 1
          type: integer
        nectar_count:
          description: Needed only if the garden ran short, which ends the deal.
          maximum: 5
          minimum: 0
          nullable: true
          type: integer
        nectar:
          description: The values taken, if your table shows them.
          items:
            maximum: 5
            minimum: 1
            type: integer
          maxItems: 5
          nullable: true
          type: array
        number:
          description: The turn to correct.
          maximum: 2147483647
          minimum: 1
          type: integer
      required:
      - type
      - card
      - number
      type: object
    CorrectVerdictAction:
      additionalProperties: false
      description: 'Physical cards: change a verdict that was entered by mistake.
        For the `judge`.'
      properties:
        type:
          enum:
          - correct_verdict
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
        note:
          description: 'The reason, which everyone in the match can read. Default:
            `""`.'
          maxLength: 1000
          type: string
          x-default: ''
        verdict:
          enum:
          - caught
          - wrong
          type: string
      required:
      - type
      - accusation
      - verdict
      type: object
    CountedDeal:
      properties:
        deal:
          type: integer
        nectar_by_seat:
          description: The piles are empty if the table gave only the `scores`.
          items:
            items:
              type: integer
            type: array
          type: array
        scores:
          description: By seat.
          items:
            type: integer
          type: array
      required:
      - deal
      - nectar_by_seat
      - scores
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
    Cue:
      properties:
        id:
          description: What to send as `cue`.
          type: string
        name:
          description: In the language of `Accept-Language`.
          type: string
        emoji:
          type: string
      required:
      - id
      - name
      - emoji
      type: object
    CuePage:
      properties:
        results:
          items:
            $ref: '#/components/schemas/Cue'
          type: array
        next:
          description: The address of the next page, or null on the last.
          nullable: true
          type: string
      required:
      - results
      - next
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
          description: The piles are empty if a table with physical cards gave only
            the `scores`.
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
          anyOf:
          - $ref: '#/components/schemas/DisputeDecision'
          - type: object
            nullable: true
            enum:
            - null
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
    DisputeAnswered:
      description: The other party to a dispute has given its statement.
      properties:
        match_id:
          type: string
        game:
          description: 'Known: `moth`, `banana`.'
          type: string
          x-extensible-enum:
          - moth
          - banana
        dispute_id:
          description: Only those who speak for a party can read the dispute.
          type: string
        accusation_id:
          type: string
      required:
      - match_id
      - game
      - dispute_id
      - accusation_id
      type: object
    DisputeAnsweredNotice:
      description: The other party to a dispute has given its statement.
      properties:
        seq:
          description: Rises by one with each notice of yours.
          type: integer
        type:
          enum:
          - dispute_answered
          type: string
        at:
          format: date-time
          type: string
        read:
          type: boolean
        data:
          $ref: '#/components/schemas/DisputeAnswered'
      required:
      - seq
      - type
      - at
      - read
      - data
      type: object
    DisputeAnsweredPayload:
      description: The other party to a dispute has given its statement.
      properties:
        type:
          enum:
          - dispute_answered
          type: string
        timestamp:
          description: When it happened, however late it arrives.
          format: date-time
          type: string
        match:
          description: Null unless the notice is about a match that you are in.
          anyOf:
          - $ref: '#/components/schemas/WebhookMatch'
          - type: object
            nullable: true
            enum:
            - null
        seq:
          description: The notice's number among yours. Deliveries may arrive out
            of order.
          type: integer
        data:
          $ref: '#/components/schemas/DisputeAnswered'
      required:
      - type
      - timestamp
      - match
      - seq
      - data
      type: object
    DisputeDecided:
      description: An admin has ruled on a dispute.
      properties:
        match_id:
          type: string
        game:
          description: 'Known: `moth`, `banana`.'
          type: string
          x-extensible-enum:
          - moth
          - banana
        dispute_id:
          description: Only those who speak for a party can read the dispute.
          type: string
        accusation_id:
          type: string
        status:
          description: 'Only for those who can read the dispute. Known: `stands`,
            `overturned`.'
          type: string
          x-extensible-enum:
          - stands
          - overturned
      required:
      - match_id
      - game
      - dispute_id
      - accusation_id
      type: object
    DisputeDecidedNotice:
      description: An admin has ruled on a dispute.
      properties:
        seq:
          description: Rises by one with each notice of yours.
          type: integer
        type:
          enum:
          - dispute_decided
          type: string
        at:
          format: date-time
          type: string
        read:
          type: boolean
        data:
          $ref: '#/components/schemas/DisputeDecided'
      required:
      - seq
      - type
      - at
      - read
      - data
      type: object
    DisputeDecidedPayload:
      description: An admin ruled on a dispute that you may read.
      properties:
        type:
          enum:
          - dispute_decided
          type: string
        timestamp:
          description: When it happened, however late it arrives.
          format: date-time
          type: string
        match:
          $ref: '#/components/schemas/WebhookMatch'
        data:
          $ref: '#/components/schemas/WebhookRuling'
      required:
      - type
      - timestamp
      - match
      - data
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
      type: object
    DisputeOpened:
      description: A verdict that concerns you, or that you gave, is disputed.
      properties:
        match_id:
          type: string
        game:
          description: 'Known: `moth`, `banana`.'
          type: string
          x-extensible-enum:
          - moth
          - banana
        dispute_id:
          description: Only those who speak for a party can read the dispute.
          type: string
        accusation_id:
          type: string
      required:
      - match_id
      - game
      - dispute_id
      - accusation_id
      type: object
    DisputeOpenedNotice:
      description: A verdict that concerns you, or that you gave, is disputed.
      properties:
        seq:
          description: Rises by one with each notice of yours.
          type: integer
        type:
          enum:
          - dispute_opened
          type: string
        at:
          format: date-time
          type: string
        read:
          type: boolean
        data:
          $ref: '#/components/schemas/DisputeOpened'
      required:
      - seq
      - type
      - at
      - read
      - data
      type: object
    DisputeOpenedPayload:
      description: A verdict that concerns you, or that you gave, is disputed.
      properties:
        type:
          enum:
          - dispute_opened
          type: string
        timestamp:
          description: When it happened, however late it arrives.
          format: date-time
          type: string
        match:
          description: Null unless the notice is about a match that you are in.
          anyOf:
          - $ref: '#/components/schemas/WebhookMatch'
          - type: object
            nullable: true
            enum:
            - null
        seq:
          description: The notice's number among yours. Deliveries may arrive out
            of order.
          type: integer
        data:
          $ref: '#/components/schemas/DisputeOpened'
      required:
      - type
      - timestamp
      - match
      - seq
      - data
      type: object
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
        display_name:
          type: string
      required:
      - seat
      - name
      - display_name
      type: object
    DocumentEvent:
      description: An event as in `events/`, with every secret open.
      properties:
        seq:
          type: integer
        type:
          type: string
        at:
          format: date-time
          type: string
        deadline:
          format: date-time
          nullable: true
          type: string
        data:
          type: object
        personal:
          items:
            $ref: '#/components/schemas/PersonalData'
          type: array
      required:
      - seq
      - type
      - at
      - deadline
      - data
      - personal
      type: object
    DocumentMove:
      description: One input to the rules.
      properties:
        number:
          type: integer
        kind:
          description: 'Known: `start`, `action`, `timeout`, `clock`.'
          type: string
          x-extensible-enum:
          - start
          - action
          - timeout
          - clock
        at:
          format: date-time
          type: string
        role:
          description: 'Who acted; null unless the kind is `action`. Known: `player`,
            `spectator`, `table`, `referee`.'
          nullable: true
          type: string
          x-extensible-enum:
          - player
          - spectator
          - table
          - referee
        seat:
          nullable: true
          type: integer
        action:
          description: |-
            As sent to `actions/`, with its defaults filled in. For the kind `clock`, what the service
            did: its `type` is `wait`, `resume`, or `restore` with the `ms` given back.
          nullable: true
          type: object
      required:
      - number
      - kind
      - at
      - role
      - seat
      - action
      type: object
    DocumentResult:
      properties:
        revision:
          type: integer
        at:
          format: date-time
          type: string
        void:
          description: A void result has no scores and no winners.
          type: boolean
        scores:
          items:
            type: integer
          type: array
        winners:
          items:
            type: integer
          type: array
        reason:
          type: string
      required:
      - revision
      - at
      - void
      - scores
      - winners
      - reason
      type: object
    DocumentSeat:
      properties:
        seat:
          type: integer
        name:
          type: string
        user_id:
          nullable: true
          type: string
        entropy:
          description: The player's share of the shuffle.
          type: string
      required:
      - seat
      - name
      - user_id
      - entropy
      type: object
    EmailAddress:
      properties:
        email:
          nullable: true
          type: string
      required:
      - email
      type: object
    Event:
      discriminator:
        mapping:
          accusation_corrected: '#/components/schemas/AccusationCorrectedEvent'
          accusation_raised: '#/components/schemas/AccusationRaisedEvent'
          announced: '#/components/schemas/AnnouncedEvent'
          banana_sheet_changed: '#/components/schemas/BananaSheetChangedEvent'
          card_laid: '#/components/schemas/CardLaidEvent'
          card_placed: '#/components/schemas/CardPlacedEvent'
          card_withdrawn: '#/components/schemas/CardWithdrawnEvent'
          cards_dealt: '#/components/schemas/CardsDealtEvent'
          cards_reported: '#/components/schemas/CardsReportedEvent'
          cheat_caught: '#/components/schemas/CheatCaughtEvent'
          clock_paused: '#/components/schemas/ClockPausedEvent'
          clock_restored: '#/components/schemas/ClockRestoredEvent'
          clock_resumed: '#/components/schemas/ClockResumedEvent'
          deal_ended: '#/components/schemas/DealEndedEvent'
          gesture_made: '#/components/schemas/GestureMadeEvent'
          hourglass_flipped: '#/components/schemas/HourglassFlippedEvent'
          hourglass_ran_out: '#/components/schemas/HourglassRanOutEvent'
          hourglass_reset: '#/components/schemas/HourglassResetEvent'
          match_abandoned: '#/components/schemas/MatchAbandonedEvent'
          match_finished: '#/components/schemas/MatchFinishedEvent'
          match_started: '#/components/schemas/MatchStartedEvent'
          match_voided: '#/components/schemas/MatchVoidedEvent'
          moth_sheet_changed: '#/components/schemas/MothSheetChangedEvent'
          nectar_corrected: '#/components/schemas/NectarCorrectedEvent'
          options_changed: '#/components/schemas/OptionsChangedEvent'
          penalty_due: '#/components/schemas/PenaltyDueEvent'
          penalty_paid: '#/components/schemas/PenaltyPaidEvent'
          result_revised: '#/components/schemas/ResultRevisedEvent'
          roster_changed: '#/components/schemas/RosterChangedEvent'
          round_corrected: '#/components/schemas/RoundCorrectedEvent'
          round_scored: '#/components/schemas/RoundScoredEvent'
          round_started: '#/components/schemas/RoundStartedEvent'
          rustle: '#/components/schemas/RustleEvent'
          scoring_delayed: '#/components/schemas/ScoringDelayedEvent'
          time_ran_out: '#/components/schemas/TimeRanOutEvent'
          timers_skipped: '#/components/schemas/TimersSkippedEvent'
          totals_reported: '#/components/schemas/TotalsReportedEvent'
          turn_corrected: '#/components/schemas/TurnCorrectedEvent'
          turn_ended: '#/components/schemas/TurnEndedEvent'
          turn_reported: '#/components/schemas/TurnReportedEvent'
          turn_started: '#/components/schemas/TurnStartedEvent'
          verdict_given: '#/components/schemas/VerdictGivenEvent'
          UnknownEvent: '#/components/schemas/UnknownEvent'
        propertyName: type
      oneOf:
      - $ref: '#/components/schemas/RosterChangedEvent'
      - $ref: '#/components/schemas/OptionsChangedEvent'
      - $ref: '#/components/schemas/MatchStartedEvent'
      - $ref: '#/components/schemas/TimersSkippedEvent'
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
      - $ref: '#/components/schemas/TurnReportedEvent'
      - $ref: '#/components/schemas/TimeRanOutEvent'
      - $ref: '#/components/schemas/TurnCorrectedEvent'
      - $ref: '#/components/schemas/NectarCorrectedEvent'
      - $ref: '#/components/schemas/AccusationCorrectedEvent'
      - $ref: '#/components/schemas/TotalsReportedEvent'
      - $ref: '#/components/schemas/MothSheetChangedEvent'
      - $ref: '#/components/schemas/RoundStartedEvent'
      - $ref: '#/components/schemas/HourglassFlippedEvent'
      - $ref: '#/components/schemas/CardPlacedEvent'
      - $ref: '#/components/schemas/CardWithdrawnEvent'
      - $ref: '#/components/schemas/GestureMadeEvent'
      - $ref: '#/components/schemas/ScoringDelayedEvent'
      - $ref: '#/components/schemas/RoundScoredEvent'
      - $ref: '#/components/schemas/HourglassRanOutEvent'
      - $ref: '#/components/schemas/CardsReportedEvent'
      - $ref: '#/components/schemas/HourglassResetEvent'
      - $ref: '#/components/schemas/RoundCorrectedEvent'
      - $ref: '#/components/schemas/BananaSheetChangedEvent'
      - $ref: '#/components/schemas/AccusationRaisedEvent'
      - $ref: '#/components/schemas/VerdictGivenEvent'
      - $ref: '#/components/schemas/ClockPausedEvent'
      - $ref: '#/components/schemas/ClockResumedEvent'
      - $ref: '#/components/schemas/ClockRestoredEvent'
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
    FlipHourglassAction:
      additionalProperties: false
      description: 'Physical Banana: the doctor starts the round, and the server''s
        sand runs.'
      properties:
        type:
          enum:
          - flip_hourglass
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
            type: object
          description: 'By name, each option''s schema: its default, range and meaning.'
          type: object
        fair_options:
          additionalProperties:
            type: object
          description: By number of players, the values that even out the sides. Set
            them before the start.
          type: object
        least_when_rated:
          additionalProperties:
            type: integer
          description: By option, the shortest timer of a rated match.
          type: object
      required:
      - id
      - name
      - min_players
      - max_players
      - cards
      - options
      - fair_options
      - least_when_rated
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
    GameStatistics:
      description: A player's totals in one game. What the game lacks is 0.
      properties:
        game:
          description: 'Known: `moth`, `banana`.'
          type: string
          x-extensible-enum:
          - moth
          - banana
        standing:
          description: The player's row on the leaderboard; null before their first
            rated match.
          anyOf:
          - $ref: '#/components/schemas/LeaderboardRow'
          - type: object
            nullable: true
            enum:
            - null
        matches:
          type: integer
        wins:
          description: By the latest revision of each result; a shared win counts.
          type: integer
        thefts:
          description: Moth turns with a `steal`, caught or not.
          type: integer
        cards_stolen:
          type: integer
        feints:
          type: integer
        times_caught:
          description: Accusations against the player whose final verdict is `caught`.
          type: integer
        accusations:
          description: Those that the player made and that got a verdict.
          type: integer
        right_accusations:
          description: Of those, the ones whose final verdict is `caught`.
          type: integer
        accusation_accuracy:
          description: '`right_accusations` over `accusations`; null if there are
            none.'
          format: double
          nullable: true
          type: number
        diagnoses:
          description: The cards that the player had before patients, as doctor, when
            the sand ran out.
          type: integer
        right_diagnoses:
          type: integer
        guesses:
          description: The same, as a patient.
          type: integer
        right_guesses:
          type: integer
      required:
      - game
      - standing
      - matches
      - wins
      - thefts
      - cards_stolen
      - feints
      - times_caught
      - accusations
      - right_accusations
      - accusation_accuracy
      - diagnoses
      - right_diagnoses
      - guesses
      - right_guesses
      type: object
    GestureAction:
      additionalProperties: false
      description: 'Banana: mime a cue, truly or falsely. For patients, with the option
        `gestures`.'
      properties:
        type:
          enum:
          - gesture
          type: string
        round:
          description: Refuse this as `stale` unless that round is being played.
          maximum: 2147483647
          minimum: 1
          nullable: true
          type: integer
        cue:
          enum:
          - flap
          - spin
          - snip
          - munch
          - sway
          - hop
          - pound
          - shout
          - stretch
          - pinch
          - circle
          - grip
          - splash
          - zoom
          - poke
          - stroke
          - glow
          type: string
      required:
      - type
      - cue
      type: object
    GestureMade:
      description: A patient sent a cue. It joins `gestures`, which keeps each patient's
        last 8.
      properties:
        round:
          type: integer
        seat:
          type: integer
        cue:
          description: If you are a patient, or the doctor who was watching that one.
          type: string
      required:
      - round
      - seat
      type: object
    GestureMadeEvent:
      description: A patient sent a cue. It joins `gestures`, which keeps each patient's
        last 8.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - gesture_made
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
          $ref: '#/components/schemas/GestureMade'
      required:
      - seq
      - type
      - at
      - deadline
      - data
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
    HourglassRanOut:
      description: 'With physical cards: everything stops, and the cards are shown.'
      properties:
        round:
          type: integer
        stopped:
          description: The table ended the sand early.
          type: boolean
      required:
      - round
      - stopped
      type: object
    HourglassRanOutEvent:
      description: 'With physical cards: everything stops, and the cards are shown.'
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - hourglass_ran_out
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
          $ref: '#/components/schemas/HourglassRanOut'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    HourglassReset:
      description: 'With physical cards: the table took back the flip.'
      properties:
        round:
          type: integer
      required:
      - round
      type: object
    HourglassResetEvent:
      description: 'With physical cards: the table took back the flip.'
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - hourglass_reset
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
          $ref: '#/components/schemas/HourglassReset'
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
          description: 'Known: `player`, `spectator`, `table`, `referee`.'
          type: string
          x-extensible-enum:
          - player
          - spectator
          - table
          - referee
        status:
          description: 'Known: `open`, `used`, `revoked`, `declined`.'
          type: string
          x-extensible-enum:
          - open
          - used
          - revoked
          - declined
        created_at:
          format: date-time
          type: string
        user_id:
          description: The invitee, if it is for one user.
          nullable: true
          type: string
      required:
      - id
      - role
      - status
      - created_at
      - user_id
      type: object
    InvitationDeclined:
      description: Someone whom you invited has declined. The host's list of invitations
        tells who.
      properties:
        invitation_id:
          type: string
        kind:
          description: 'Known: `match`, `party`.'
          type: string
          x-extensible-enum:
          - match
          - party
        match_id:
          description: 'For a party: its open match, if it has one.'
          nullable: true
          type: string
        party_id:
          nullable: true
          type: string
        game:
          description: 'Known: `moth`, `banana`.'
          nullable: true
          type: string
          x-extensible-enum:
          - moth
          - banana
        role:
          description: 'Known: `player`, `spectator`, `table`, `referee`.'
          type: string
          x-extensible-enum:
          - player
          - spectator
          - table
          - referee
      required:
      - invitation_id
      - kind
      - match_id
      - party_id
      - game
      - role
      type: object
    InvitationDeclinedNotice:
      description: Someone whom you invited has declined. The host's list of invitations
        tells who.
      properties:
        seq:
          description: Rises by one with each notice of yours.
          type: integer
        type:
          enum:
          - invitation_declined
          type: string
        at:
          format: date-time
          type: string
        read:
          type: boolean
        data:
          $ref: '#/components/schemas/InvitationDeclined'
      required:
      - seq
      - type
      - at
      - read
      - data
      type: object
    InvitationDeclinedPayload:
      description: Someone whom you invited has declined. The host's list of invitations
        tells who.
      properties:
        type:
          enum:
          - invitation_declined
          type: string
        timestamp:
          description: When it happened, however late it arrives.
          format: date-time
          type: string
        match:
          description: Null unless the notice is about a match that you are in.
          anyOf:
          - $ref: '#/components/schemas/WebhookMatch'
          - type: object
            nullable: true
            enum:
            - null
        seq:
          description: The notice's number among yours. Deliveries may arrive out
            of order.
          type: integer
        data:
          $ref: '#/components/schemas/InvitationDeclined'
      required:
      - type
      - timestamp
      - match
      - seq
      - data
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
    InvitationRevoked:
      description: The host has taken an invitation to you back. It is `read` from
        the start.
      properties:
        invitation_id:
          type: string
        kind:
          description: 'Known: `match`, `party`.'
          type: string
          x-extensible-enum:
          - match
          - party
        match_id:
          description: 'For a party: its open match, if it has one.'
          nullable: true
          type: string
        party_id:
          nullable: true
          type: string
        game:
          description: 'Known: `moth`, `banana`.'
          nullable: true
          type: string
          x-extensible-enum:
          - moth
          - banana
        role:
          description: 'Known: `player`, `spectator`, `table`, `referee`.'
          type: string
          x-extensible-enum:
          - player
          - spectator
          - table
          - referee
      required:
      - invitation_id
      - kind
      - match_id
      - party_id
      - game
      - role
      type: object
    InvitationRevokedNotice:
      description: The host has taken an invitation to you back. It is `read` from
        the start.
      properties:
        seq:
          description: Rises by one with each notice of yours.
          type: integer
        type:
          enum:
          - invitation_revoked
          type: string
        at:
          format: date-time
          type: string
        read:
          type: boolean
        data:
          $ref: '#/components/schemas/InvitationRevoked'
      required:
      - seq
      - type
      - at
      - read
      - data
      type: object
    InvitationRevokedPayload:
      description: The host has taken an invitation to you back. It is `read` from
        the start.
      properties:
        type:
          enum:
          - invitation_revoked
          type: string
        timestamp:
          description: When it happened, however late it arrives.
          format: date-time
          type: string
        match:
          description: Null unless the notice is about a match that you are in.
          anyOf:
          - $ref: '#/components/schemas/WebhookMatch'
          - type: object
            nullable: true
            enum:
            - null
        seq:
          description: The notice's number among yours. Deliveries may arrive out
            of order.
          type: integer
        data:
          $ref: '#/components/schemas/InvitationRevoked'
      required:
      - type
      - timestamp
      - match
      - seq
      - data
      type: object
    Invited:
      description: Someone asks you into a match or a party. `me/invitations/` has
        it while it is valid.
      properties:
        invitation_id:
          type: string
        kind:
          description: 'Known: `match`, `party`.'
          type: string
          x-extensible-enum:
          - match
          - party
        match_id:
          description: 'For a party: its open match, if it has one.'
          nullable: true
          type: string
        party_id:
          nullable: true
          type: string
        game:
          description: 'Known: `moth`, `banana`.'
          nullable: true
          type: string
          x-extensible-enum:
          - moth
          - banana
        role:
          description: 'Known: `player`, `spectator`, `table`, `referee`.'
          type: string
          x-extensible-enum:
          - player
          - spectator
          - table
          - referee
      required:
      - invitation_id
      - kind
      - match_id
      - party_id
      - game
      - role
      type: object
    InvitedNotice:
      description: Someone asks you into a match or a party. `me/invitations/` has
        it while it is valid.
      properties:
        seq:
          description: Rises by one with each notice of yours.
          type: integer
        type:
          enum:
          - invited
          type: string
        at:
          format: date-time
          type: string
        read:
          type: boolean
        data:
          $ref: '#/components/schemas/Invited'
      required:
      - seq
      - type
      - at
      - read
      - data
      type: object
    InvitedPayload:
      description: Someone asks you into a match or a party. `me/invitations/` has
        it while it is valid.
      properties:
        type:
          enum:
          - invited
          type: string
        timestamp:
          description: When it happened, however late it arrives.
          format: date-time
          type: string
        match:
          description: Null unless the notice is about a match that you are in.
          anyOf:
          - $ref: '#/components/schemas/WebhookMatch'
          - type: object
            nullable: true
            enum:
            - null
        seq:
          description: The notice's number among yours. Deliveries may arrive out
            of order.
          type: integer
        data:
          $ref: '#/components/schemas/Invited'
      required:
      - type
      - timestamp
      - match
      - seq
      - data
      type: object
    Inviter:
      properties:
        user_id:
          type: string
        name:
          type: string
        display_name:
          description: |-
            As in `me/recent-players/`. A stranger who has the name of one of those, or of an earlier
            inviter, gets a number.
          type: string
      required:
      - user_id
      - name
      - display_name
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
        last_used_at:
          description: Up to an hour behind. Null if no use is on record.
          format: date-time
          nullable: true
          type: string
        token:
          description: 'Shown only here. Send it as `Authorization: Bearer TOKEN`.'
          type: string
      required:
      - id
      - label
      - scopes
      - created_at
      - last_used_at
      - token
      type: object
    IssuedClaim:
      properties:
        code:
          description: Shown only here. It works once, in `matches/claim/`.
          type: string
      required:
      - code
      type: object
    IssuedInvitation:
      properties:
        id:
          type: string
        role:
          description: 'Known: `player`, `spectator`, `table`, `referee`.'
          type: string
          x-extensible-enum:
          - player
          - spectator
          - table
          - referee
        status:
          description: 'Known: `open`, `used`, `revoked`, `declined`.'
          type: string
          x-extensible-enum:
          - open
          - used
          - revoked
          - declined
        created_at:
          format: date-time
          type: string
        user_id:
          description: The invitee, if it is for one user.
          nullable: true
          type: string
        code:
          description: |-
            Shown only here. It works once, in `matches/join/` or, for a party, in `parties/join/`. With
            a `user_id` it works only for that user, who can also accept without it.
          type: string
      required:
      - id
      - role
      - status
      - created_at
      - user_id
      - code
      type: object
    IssuedWebhook:
      properties:
        id:
          type: string
        url:
          type: string
        types:
          description: 'Known: `accusation_raised`, `verdict_given`, `match_finished`,
            `dispute_decided`, `dispute_answered`, `dispute_opened`, `invitation_declined`,
            `invitation_revoked`, `invited`, `match_ended`, `match_opened`, `match_started`,
            `party_changed`, `result_revised`, `verdict_wanted`, `your_turn`.'
          items:
            type: string
            x-extensible-enum:
            - accusation_raised
            - verdict_given
            - match_finished
            - dispute_decided
            - dispute_answered
            - dispute_opened
            - invitation_declined
            - invitation_revoked
            - invited
            - match_ended
            - match_opened
            - match_started
            - party_changed
            - result_revised
            - verdict_wanted
            - your_turn
          type: array
        status:
          description: '`failing` if its latest attempt failed; `disabled` for good
            once it has answered 410. Known: `active`, `failing`, `disabled`.'
          type: string
          x-extensible-enum:
          - active
          - failing
          - disabled
        created_at:
          format: date-time
          type: string
        secret:
          description: Shown only here. Give it to a Standard Webhooks library, to
            verify each request.
          type: string
      required:
      - id
      - url
      - types
      - status
      - created_at
      - secret
      type: object
    Joining:
      additionalProperties: false
      properties:
        role:
          description: |-
            By default the role that you or the invitation already have; else `table` for the creator
            of a match with physical cards; else `player`.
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
          description: A match's or an invitation's, as it was typed, or a link that
            holds it.
          maxLength: 2000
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
          type: boolean
          x-default: false
          description: 'Default: `false`.'
      required:
      - type
      - card
      type: object
    LeaderboardRow:
      description: A player's standing in one game.
      properties:
        rank:
          description: 'From 1. Equal ratings share a rank, and the next is skipped:
            1, 2, 2, 4.'
          type: integer
        user_id:
          type: string
        name:
          type: string
        rating:
          description: A cautious estimate of skill. Everyone starts from 1000.
          type: integer
        mu:
          description: The estimated skill, on openskill's scale, which starts from
            25.
          format: double
          type: number
        sigma:
          description: How uncertain `mu` is.
          format: double
          type: number
        matches:
          description: Rated matches only.
          type: integer
        wins:
          description: In rated matches; a shared win counts.
          type: integer
      required:
      - rank
      - user_id
      - name
      - rating
      - mu
      - sigma
      - matches
      - wins
      type: object
    LeaderboardRowPage:
      properties:
        results:
          items:
            $ref: '#/components/schemas/LeaderboardRow'
          type: array
        next:
          description: The address of the next page, or null on the last.
          nullable: true
          type: string
      required:
      - results
      - next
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
          correct_accusation: '#/components/schemas/LegalCorrectAccusation'
          correct_cards: '#/components/schemas/LegalCorrectCards'
          correct_nectar: '#/components/schemas/LegalCorrectNectar'
          correct_totals: '#/components/schemas/LegalCorrectTotals'
          correct_turn: '#/components/schemas/LegalCorrectTurn'
          correct_verdict: '#/components/schemas/LegalCorrectVerdict'
          feint: '#/components/schemas/LegalFeint'
          flip: '#/components/schemas/LegalFlip'
          flip_hourglass: '#/components/schemas/LegalFlipHourglass'
          gesture: '#/components/schemas/LegalGesture'
          lay: '#/components/schemas/LegalLay'
          next_round: '#/components/schemas/LegalNextRound'
          pause: '#/components/schemas/LegalPause'
          pay: '#/components/schemas/LegalPay'
          place: '#/components/schemas/LegalPlace'
          report_accusation: '#/components/schemas/LegalReportAccusation'
          report_cards: '#/components/schemas/LegalReportCards'
          report_nectar: '#/components/schemas/LegalReportNectar'
          report_talking: '#/components/schemas/LegalReportTalking'
          report_totals: '#/components/schemas/LegalReportTotals'
          report_turn: '#/components/schemas/LegalReportTurn'
          reset_hourglass: '#/components/schemas/LegalResetHourglass'
          resume: '#/components/schemas/LegalResume'
          retract_accusation: '#/components/schemas/LegalRetractAccusation'
          retract_turn: '#/components/schemas/LegalRetractTurn'
          steal: '#/components/schemas/LegalSteal'
          stop_hourglass: '#/components/schemas/LegalStopHourglass'
          verdict: '#/components/schemas/LegalVerdict'
          watch: '#/components/schemas/LegalWatch'
          withdraw: '#/components/schemas/LegalWithdraw'
          UnknownLegalAction: '#/components/schemas/UnknownLegalAction'
        propertyName: type
      oneOf:
      - $ref: '#/components/schemas/LegalLay'
      - $ref: '#/components/schemas/LegalSteal'
      - $ref: '#/components/schemas/LegalFeint'
      - $ref: '#/components/schemas/LegalAnnounce'
      - $ref: '#/components/schemas/LegalAccuse'
      - $ref: '#/components/schemas/LegalPay'
      - $ref: '#/components/schemas/LegalReportTurn'
      - $ref: '#/components/schemas/LegalReportAccusation'
      - $ref: '#/components/schemas/LegalReportNectar'
      - $ref: '#/components/schemas/LegalCorrectTurn'
      - $ref: '#/components/schemas/LegalRetractTurn'
      - $ref: '#/components/schemas/LegalCorrectNectar'
      - $ref: '#/components/schemas/LegalCorrectVerdict'
      - $ref: '#/components/schemas/LegalCorrectAccusation'
      - $ref: '#/components/schemas/LegalRetractAccusation'
      - $ref: '#/components/schemas/LegalReportTotals'
      - $ref: '#/components/schemas/LegalCorrectTotals'
      - $ref: '#/components/schemas/LegalFlip'
      - $ref: '#/components/schemas/LegalPlace'
      - $ref: '#/components/schemas/LegalWithdraw'
      - $ref: '#/components/schemas/LegalNextRound'
      - $ref: '#/components/schemas/LegalAccuseTalking'
      - $ref: '#/components/schemas/LegalGesture'
      - $ref: '#/components/schemas/LegalWatch'
      - $ref: '#/components/schemas/LegalFlipHourglass'
      - $ref: '#/components/schemas/LegalStopHourglass'
      - $ref: '#/components/schemas/LegalReportTalking'
      - $ref: '#/components/schemas/LegalReportCards'
      - $ref: '#/components/schemas/LegalCorrectCards'
      - $ref: '#/components/schemas/LegalResetHourglass'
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
    LegalCorrectAccusation:
      properties:
        type:
          enum:
          - correct_accusation
          type: string
        until:
          description: 'After the match: when corrections close.'
          format: date-time
          type: string
        choices:
          items:
            $ref: '#/components/schemas/AccusedChoices'
          type: array
      required:
      - type
      - choices
      type: object
    LegalCorrectCards:
      properties:
        type:
          enum:
          - correct_cards
          type: string
        until:
          description: 'After the match: when corrections close.'
          format: date-time
          type: string
        numbers:
          description: The rounds. In the one being revealed, only reported patients
            can be corrected.
          items:
            type: integer
          type: array
      required:
      - type
      - numbers
      type: object
    LegalCorrectNectar:
      properties:
        type:
          enum:
          - correct_nectar
          type: string
        until:
          description: 'After the match: when corrections close.'
          format: date-time
          type: string
        deals:
          items:
            type: integer
          type: array
      required:
      - type
      - deals
      type: object
    LegalCorrectTotals:
      properties:
        type:
          enum:
          - correct_totals
          type: string
        until:
          description: 'After the match: when corrections close.'
          format: date-time
          type: string
      required:
      - type
      type: object
    LegalCorrectTurn:
      properties:
        type:
          enum:
          - correct_turn
          type: string
        until:
          description: 'After the match: when corrections close.'
          format: date-time
          type: string
        numbers:
          items:
            type: integer
          type: array
      required:
      - type
      - numbers
      type: object
    LegalCorrectVerdict:
      properties:
        type:
          enum:
          - correct_verdict
          type: string
        until:
          description: 'After the match: when corrections close.'
          format: date-time
          type: string
        choices:
          items:
            $ref: '#/components/schemas/VerdictChoices'
          type: array
      required:
      - type
      - choices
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
    LegalFlipHourglass:
      properties:
        type:
          enum:
          - flip_hourglass
          type: string
      required:
      - type
      type: object
    LegalGesture:
      properties:
        type:
          enum:
          - gesture
          type: string
        cues:
          items:
            type: string
          type: array
        not_before:
          description: Present while you must still wait.
          format: date-time
          type: string
      required:
      - type
      - cues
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
    LegalReportAccusation:
      properties:
        type:
          enum:
          - report_accusation
          type: string
        accused:
          description: The seats to choose from; any with `skipped_turns`. The accuser
            may be any other seat.
          items:
            type: integer
          type: array
      required:
      - type
      - accused
      type: object
    LegalReportCards:
      properties:
        type:
          enum:
          - report_cards
          type: string
        patients:
          description: Those not yet reported, from the doctor's left.
          items:
            type: integer
          type: array
        symptoms:
          description: The sofa cards not yet shown.
          items:
            type: integer
          type: array
        numbers_by_seat:
          description: Each guesser's cards that are not yet shown.
          items:
            items:
              type: integer
            type: array
          type: array
      required:
      - type
      - patients
      - symptoms
      - numbers_by_seat
      type: object
    LegalReportNectar:
      properties:
        type:
          enum:
          - report_nectar
          type: string
        sizes:
          description: By seat, the cards that the reported turns brought.
          items:
            type: integer
          type: array
        exact:
          description: The piles must have just these sizes, unless you send `skipped_turns`.
            Else, no less.
          type: boolean
        max_cards:
          description: For all piles together.
          type: integer
      required:
      - type
      - sizes
      - exact
      - max_cards
      type: object
    LegalReportTalking:
      properties:
        type:
          enum:
          - report_talking
          type: string
        accused:
          description: The seats to choose from. The accuser may be any other seat.
          items:
            type: integer
          type: array
      required:
      - type
      - accused
      type: object
    LegalReportTotals:
      properties:
        type:
          enum:
          - report_totals
          type: string
      required:
      - type
      type: object
    LegalReportTurn:
      properties:
        type:
          enum:
          - report_turn
          type: string
        seat:
          type: integer
        cards:
          description: The values of which the box has one left.
          items:
            type: integer
          type: array
        max_nectar_count:
          description: What the garden may still hold, or 0 for a caught cheat. The
            card limits it too.
          type: integer
      required:
      - type
      - seat
      - cards
      - max_nectar_count
      type: object
    LegalResetHourglass:
      properties:
        type:
          enum:
          - reset_hourglass
          type: string
        until:
          description: 'After the match: when corrections close.'
          format: date-time
          type: string
      required:
      - type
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
    LegalRetractAccusation:
      properties:
        type:
          enum:
          - retract_accusation
          type: string
        until:
          description: 'After the match: when corrections close.'
          format: date-time
          type: string
        accusations:
          items:
            type: string
          type: array
      required:
      - type
      - accusations
      type: object
    LegalRetractTurn:
      properties:
        type:
          enum:
          - retract_turn
          type: string
        until:
          description: 'After the match: when corrections close.'
          format: date-time
          type: string
        number:
          description: The turn that would be taken back.
          type: integer
      required:
      - type
      - number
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
    LegalStopHourglass:
      properties:
        type:
          enum:
          - stop_hourglass
          type: string
      required:
      - type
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
    LegalWatch:
      properties:
        type:
          enum:
          - watch
          type: string
        targets:
          items:
            type: integer
          type: array
      required:
      - type
      - targets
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
    LogInToken:
      properties:
        id:
          type: string
        current:
          description: Whether this request was sent with it.
          type: boolean
        created_at:
          format: date-time
          type: string
        last_used_at:
          description: Up to an hour behind. Null if no use is on record.
          format: date-time
          nullable: true
          type: string
      required:
      - id
      - current
      - created_at
      - last_used_at
      type: object
    LogInTokenPage:
      properties:
        results:
          items:
            $ref: '#/components/schemas/LogInToken'
          type: array
        next:
          description: The address of the next page, or null on the last.
          nullable: true
          type: string
      required:
      - results
      - next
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
          description: |-
            In a lobby, what a start now would give. It changes without an event when a player has been
            gone for ten minutes, or is back.
          type: boolean
        unrated_because:
          description: 'Empty if it is rated. `short_timers` also stands for an unfair
            `watched`. Known: `bots`, `fixed_chance`, `physical_cards`, `judge`, `short_timers`,
            `not_ready`.'
          items:
            type: string
            x-extensible-enum:
            - bots
            - fixed_chance
            - physical_cards
            - judge
            - short_timers
            - not_ready
          type: array
        has_bots:
          description: A bot plays a seat. Bots added in the lobby unrate a match;
            a stand-in does not.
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
        waiting:
          description: It is paused for its last person. Any player's action resumes
            it.
          type: boolean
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
          anyOf:
          - $ref: '#/components/schemas/MatchResult'
          - type: object
            nullable: true
            enum:
            - null
        seed_hash:
          description: The SHA-256 of `seed`, fixed when the match was created.
          type: string
        seed:
          description: Null until the end.
          nullable: true
          type: string
        rematch_id:
          description: In a party, its next match, of whatever game.
          nullable: true
          type: string
        party_id:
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
      - unrated_because
      - has_bots
      - options
      - seq
      - now
      - deadline
      - paused_at
      - waiting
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
      - party_id
      - created_at
      - started_at
      - ended_at
      type: object
    MatchAbandoned:
      description: Nobody has acted for too long, or all have left. The status is
        `abandoned`. Sets `seed`.
      properties:
        reason:
          description: '`replaced`: its party has opened another lobby, which is its
            `rematch_id`. Known: `idle`, `empty`, `replaced`.'
          type: string
          x-extensible-enum:
          - idle
          - empty
          - replaced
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
    MatchDocument:
      description: An ended match with all its secrets, and all that is needed to
        replay it.
      properties:
        format:
          enum:
          - bananamoth-match
          type: string
        version:
          type: integer
        id:
          type: string
        game:
          type: string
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
          description: 'Known: `finished`, `abandoned`, `void`.'
          type: string
          x-extensible-enum:
          - finished
          - abandoned
          - void
        rated:
          type: boolean
        options:
          type: object
        seed:
          type: string
        seed_hash:
          description: The SHA-256 of `seed`, which the match showed from its creation.
          type: string
        youngest:
          description: The seat of the youngest player, who starts in Moth.
          type: integer
          x-limits:
            minimum: 0
        created_at:
          format: date-time
          type: string
        started_at:
          format: date-time
          nullable: true
          type: string
        ended_at:
          format: date-time
          type: string
        seats:
          items:
            $ref: '#/components/schemas/DocumentSeat'
          type: array
        results:
          description: Every revision, oldest first. The last one counts.
          items:
            $ref: '#/components/schemas/DocumentResult'
          type: array
        moves:
          items:
            $ref: '#/components/schemas/DocumentMove'
          type: array
        events:
          items:
            $ref: '#/components/schemas/DocumentEvent'
          type: array
      required:
      - format
      - version
      - id
      - game
      - cards
      - judge
      - status
      - rated
      - options
      - seed
      - seed_hash
      - youngest
      - created_at
      - started_at
      - ended_at
      - seats
      - results
      - moves
      - events
      type: object
    MatchEnded:
      description: A match that you are in has ended. It comes again if an ended match
        is voided.
      properties:
        match_id:
          type: string
        game:
          description: 'Known: `moth`, `banana`.'
          type: string
          x-extensible-enum:
          - moth
          - banana
        status:
          description: 'Known: `finished`, `abandoned`, `void`.'
          type: string
          x-extensible-enum:
          - finished
          - abandoned
          - void
      required:
      - match_id
      - game
      - status
      type: object
    MatchEndedNotice:
      description: A match that you are in has ended. It comes again if an ended match
        is voided.
      properties:
        seq:
          description: Rises by one with each notice of yours.
          type: integer
        type:
          enum:
          - match_ended
          type: string
        at:
          format: date-time
          type: string
        read:
          type: boolean
        data:
          $ref: '#/components/schemas/MatchEnded'
      required:
      - seq
      - type
      - at
      - read
      - data
      type: object
    MatchEndedPayload:
      description: A match that you are in has ended. It comes again if an ended match
        is voided.
      properties:
        type:
          enum:
          - match_ended
          type: string
        timestamp:
          description: When it happened, however late it arrives.
          format: date-time
          type: string
        match:
          description: Null unless the notice is about a match that you are in.
          anyOf:
          - $ref: '#/components/schemas/WebhookMatch'
          - type: object
            nullable: true
            enum:
            - null
        seq:
          description: The notice's number among yours. Deliveries may arrive out
            of order.
          type: integer
        data:
          $ref: '#/components/schemas/MatchEnded'
      required:
      - type
      - timestamp
      - match
      - seq
      - data
      type: object
    MatchFinished:
      description: |-
        The status is `finished`.

        Sets `result` and `seed`. Events and turns now show every secret.
      properties:
        result:
          $ref: '#/components/schemas/MatchResult'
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
    MatchFinishedPayload:
      description: A match was played to its end.
      properties:
        type:
          enum:
          - match_finished
          type: string
        timestamp:
          description: When it happened, however late it arrives.
          format: date-time
          type: string
        match:
          $ref: '#/components/schemas/WebhookMatch'
        seq:
          description: The event's number in its match. Deliveries may arrive out
            of order.
          type: integer
        data:
          $ref: '#/components/schemas/MatchFinished'
      required:
      - type
      - timestamp
      - match
      - seq
      - data
      type: object
    MatchOpened:
      description: A rematch or a party has put you into a lobby.
      properties:
        match_id:
          type: string
        game:
          description: 'Known: `moth`, `banana`.'
          type: string
          x-extensible-enum:
          - moth
          - banana
        role:
          description: 'Known: `player`, `spectator`, `table`, `referee`.'
          type: string
          x-extensible-enum:
          - player
          - spectator
          - table
          - referee
        party_id:
          nullable: true
          type: string
        previous_match_id:
          description: The match whose `rematch_id` this is.
          nullable: true
          type: string
      required:
      - match_id
      - game
      - role
      - party_id
      - previous_match_id
      type: object
    MatchOpenedNotice:
      description: A rematch or a party has put you into a lobby.
      properties:
        seq:
          description: Rises by one with each notice of yours.
          type: integer
        type:
          enum:
          - match_opened
          type: string
        at:
          format: date-time
          type: string
        read:
          type: boolean
        data:
          $ref: '#/components/schemas/MatchOpened'
      required:
      - seq
      - type
      - at
      - read
      - data
      type: object
    MatchOpenedPayload:
      description: A rematch or a party has put you into a lobby.
      properties:
        type:
          enum:
          - match_opened
          type: string
        timestamp:
          description: When it happened, however late it arrives.
          format: date-time
          type: string
        match:
          description: Null unless the notice is about a match that you are in.
          anyOf:
          - $ref: '#/components/schemas/WebhookMatch'
          - type: object
            nullable: true
            enum:
            - null
        seq:
          description: The notice's number among yours. Deliveries may arrive out
            of order.
          type: integer
        data:
          $ref: '#/components/schemas/MatchOpened'
      required:
      - type
      - timestamp
      - match
      - seq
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
        grace_ms:
          description: 'For slow links: each deadline and catch time is enforced this
            much later than it is shown.'
          type: integer
          x-limits:
            maximum: 1000
            minimum: 0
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
        deal_each:
          description: If true, the start sets `deals` to the number of players. Changing
            `deals` turns it off.
          type: boolean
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
          description: In a lobby it follows its player when seats shift, and passes
            left if that player goes.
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
        gestures:
          description: Patients may send cues, and the doctor chooses whom to watch.
            For play at a distance.
          type: boolean
        watched:
          description: |-
            With `gestures`: how many patients the doctor can watch at once.

            Only 1 and the game's `fair_options` are rated.
          type: integer
          x-limits:
            maximum: 7
            minimum: 1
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
      - grace_ms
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
    MatchResult:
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
    MatchStartedNotice:
      description: A match that you are in has started.
      properties:
        seq:
          description: Rises by one with each notice of yours.
          type: integer
        type:
          enum:
          - match_started
          type: string
        at:
          format: date-time
          type: string
        read:
          type: boolean
        data:
          $ref: '#/components/schemas/OwnMatchStarted'
      required:
      - seq
      - type
      - at
      - read
      - data
      type: object
    MatchStartedPayload:
      description: A match that you are in has started.
      properties:
        type:
          enum:
          - match_started
          type: string
        timestamp:
          description: When it happened, however late it arrives.
          format: date-time
          type: string
        match:
          description: Null unless the notice is about a match that you are in.
          anyOf:
          - $ref: '#/components/schemas/WebhookMatch'
          - type: object
            nullable: true
            enum:
            - null
        seq:
          description: The notice's number among yours. Deliveries may arrive out
            of order.
          type: integer
        data:
          $ref: '#/components/schemas/OwnMatchStarted'
      required:
      - type
      - timestamp
      - match
      - seq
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
          description: 'How long play waits for the verdict of a referee or a table.
            Default: `30`.'
          maximum: 600
          minimum: 1
          type: integer
          x-default: 30
        turn_clock:
          description: 'With physical cards: run the game''s timers. Without it only
            Banana''s hourglass runs. Default: `false`.'
          type: boolean
          x-default: false
        grace_ms:
          description: 'For slow links: each deadline and catch time is enforced this
            much later than it is shown. Default: `0`.'
          maximum: 1000
          minimum: 0
          type: integer
          x-default: 0
        turn_seconds:
          description: 'The time to lay a card, and again to announce. Default: `30`.'
          maximum: 600
          minimum: 1
          type: integer
          x-default: 30
        penalty_seconds:
          description: 'The time to choose the two cards of a penalty. Default: `15`.'
          maximum: 600
          minimum: 1
          type: integer
          x-default: 15
        catch_seconds:
          description: 'How long after a rustle the player must wait to announce.
            Default: `3`.'
          maximum: 30
          minimum: 0
          type: integer
          x-default: 3
        caught_keeps_stolen:
          description: 'Whether a caught cheat keeps the stolen cards. Default: `false`.'
          type: boolean
          x-default: false
        deals:
          description: 'How many deals make the match. One for each player evens out
            the seats. Default: `1`.'
          maximum: 12
          minimum: 1
          type: integer
          x-default: 1
        deal_each:
          description: If true, the start sets `deals` to the number of players. Changing
            `deals` turns it off.
          nullable: true
          type: boolean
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
        grace_ms:
          description: 'For slow links: each deadline and catch time is enforced this
            much later than it is shown.'
          type: integer
          x-limits:
            maximum: 1000
            minimum: 0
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
        deal_each:
          description: If true, the start sets `deals` to the number of players. Changing
            `deals` turns it off.
          type: boolean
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
      - grace_ms
      - turn_seconds
      - penalty_seconds
      - catch_seconds
      - caught_keeps_stolen
      - deals
      type: object
    MothSheetChanged:
      description: Follows whatever happens in Moth with physical cards. Only this
        event sets `state`.
      properties:
        state:
          $ref: '#/components/schemas/PhysicalMothState'
      required:
      - state
      type: object
    MothSheetChangedEvent:
      description: Follows whatever happens in Moth with physical cards. Only this
        event sets `state`.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - moth_sheet_changed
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
          $ref: '#/components/schemas/MothSheetChanged'
      required:
      - seq
      - type
      - at
      - deadline
      - data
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
          anyOf:
          - $ref: '#/components/schemas/OpenAccusation'
          - type: object
            nullable: true
            enum:
            - null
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
    NectarCorrected:
      description: 'With physical cards: the count of a deal was corrected.'
      properties:
        before:
          $ref: '#/components/schemas/CountedDeal'
        after:
          $ref: '#/components/schemas/CountedDeal'
      required:
      - before
      - after
      type: object
    NectarCorrectedEvent:
      description: 'With physical cards: the count of a deal was corrected.'
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - nectar_corrected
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
          $ref: '#/components/schemas/NectarCorrected'
      required:
      - seq
      - type
      - at
      - deadline
      - data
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
        email:
          description: Used only to reset a forgotten password.
          maxLength: 254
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
          description: |-
            By default the role that you or the invitation already have; else `table` for the creator
            of a match with physical cards; else `player`.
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
          enum:
          - virtual
          - physical
          type: string
          x-default: virtual
          description: 'Default: `virtual`.'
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
    NewBots:
      additionalProperties: false
      properties:
        count:
          maximum: 2147483647
          minimum: 1
          type: integer
          x-default: 1
          description: 'Default: `1`.'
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
    NewEmailAddress:
      additionalProperties: false
      properties:
        email:
          maxLength: 254
          type: string
        password:
          description: Needed, as whoever reads that mail can set a new one.
          maxLength: 256
          minLength: 1
          type: string
      required:
      - email
      - password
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
          description: 'Without a `user_id`, it must be `table` or `referee`. Default:
            `player`.'
          enum:
          - player
          - spectator
          - table
          - referee
          type: string
          x-default: player
        user_id:
          description: Whom to ask. Without it, the invitation is for whoever gets
            its code.
          nullable: true
          type: string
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
          description: |-
            By default the role that you or the invitation already have; else `table` for the creator
            of a match with physical cards; else `player`.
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
          enum:
          - virtual
          - physical
          type: string
          x-default: virtual
          description: 'Default: `virtual`.'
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
    NewParty:
      additionalProperties: false
      properties:
        name:
          maxLength: 40
          minLength: 1
          nullable: true
          type: string
        role:
          enum:
          - player
          - spectator
          - table
          - referee
          type: string
          x-default: player
          description: 'Default: `player`.'
      type: object
    NewPartyMatch:
      additionalProperties: false
      properties:
        game:
          enum:
          - moth
          - banana
          type: string
        options:
          description: As in `NewMatch`. Those left out are as the party last had
            them for this game and `cards`.
          type: object
        cards:
          enum:
          - virtual
          - physical
          type: string
          x-default: virtual
          description: 'Default: `virtual`.'
        judge:
          description: By default `server` for virtual cards and `table` for physical
            ones.
          enum:
          - server
          - table
          - referee
          nullable: true
          type: string
        scorekeeper:
          description: |-
            With physical cards, the `user_id` of the member who is the match's table. A player also
            keeps a seat. By default the host, if seated; else the first player to have joined.
          nullable: true
          type: string
      required:
      - game
      type: object
    NewPasswordReset:
      additionalProperties: false
      properties:
        email:
          description: Letter case does not matter.
          maxLength: 254
          type: string
      required:
      - email
      type: object
    NewSeat:
      additionalProperties: false
      properties:
        name:
          maxLength: 40
          minLength: 1
          type: string
        age:
          description: The youngest starts in Moth. Shown to nobody, and dropped at
            the start.
          maximum: 150
          minimum: 0
          nullable: true
          type: integer
      required:
      - name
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
    NewWebhook:
      additionalProperties: false
      properties:
        url:
          description: Where to post. It must be public, unless the operator allows
            its network.
          maxLength: 2000
          minLength: 1
          type: string
        types:
          description: |-
            What to be told. By default `accusation_raised`, `verdict_given`, `match_finished` and
            `dispute_decided`. The others are the types of notices.
          items:
            enum:
            - accusation_raised
            - verdict_given
            - match_finished
            - dispute_decided
            - dispute_answered
            - dispute_opened
            - invitation_declined
            - invitation_revoked
            - invited
            - match_ended
            - match_opened
            - match_started
            - party_changed
            - result_revised
            - verdict_wanted
            - your_turn
            type: string
          maxItems: 50
          minItems: 1
          nullable: true
          type: array
      required:
      - url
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
          enum:
          - replace
          - swap
          - turn_over
          type: string
          x-default: replace
          description: 'Default: `replace`.'
      required:
      - type
      type: object
    Notice:
      discriminator:
        mapping:
          dispute_answered: '#/components/schemas/DisputeAnsweredNotice'
          dispute_decided: '#/components/schemas/DisputeDecidedNotice'
          dispute_opened: '#/components/schemas/DisputeOpenedNotice'
          invitation_declined: '#/components/schemas/InvitationDeclinedNotice'
          invitation_revoked: '#/components/schemas/InvitationRevokedNotice'
          invited: '#/components/schemas/InvitedNotice'
          match_ended: '#/components/schemas/MatchEndedNotice'
          match_opened: '#/components/schemas/MatchOpenedNotice'
          match_started: '#/components/schemas/MatchStartedNotice'
          party_changed: '#/components/schemas/PartyChangedNotice'
          result_revised: '#/components/schemas/ResultRevisedNotice'
          verdict_wanted: '#/components/schemas/VerdictWantedNotice'
          your_turn: '#/components/schemas/YourTurnNotice'
          UnknownNotice: '#/components/schemas/UnknownNotice'
        propertyName: type
      oneOf:
      - $ref: '#/components/schemas/DisputeAnsweredNotice'
      - $ref: '#/components/schemas/DisputeDecidedNotice'
      - $ref: '#/components/schemas/DisputeOpenedNotice'
      - $ref: '#/components/schemas/InvitationDeclinedNotice'
      - $ref: '#/components/schemas/InvitationRevokedNotice'
      - $ref: '#/components/schemas/InvitedNotice'
      - $ref: '#/components/schemas/MatchEndedNotice'
      - $ref: '#/components/schemas/MatchOpenedNotice'
      - $ref: '#/components/schemas/MatchStartedNotice'
      - $ref: '#/components/schemas/PartyChangedNotice'
      - $ref: '#/components/schemas/ResultRevisedNotice'
      - $ref: '#/components/schemas/VerdictWantedNotice'
      - $ref: '#/components/schemas/YourTurnNotice'
      - $ref: '#/components/schemas/UnknownNotice'
    NoticeCounts:
      properties:
        last_seq:
          description: That of your latest notice, even if it has expired; 0 before
            the first.
          type: integer
        unread:
          description: How many of all your notices are not read, counted up to 1,000.
          type: integer
      required:
      - last_seq
      - unread
      type: object
    NoticePage:
      description: One page of your notices.
      properties:
        last_seq:
          description: That of your latest notice, even if it has expired; 0 before
            the first.
          type: integer
        unread:
          description: How many of all your notices are not read, counted up to 1,000.
          type: integer
        results:
          items:
            $ref: '#/components/schemas/Notice'
          type: array
        next:
          description: The address of the next page, or null on the last.
          nullable: true
          type: string
      required:
      - last_seq
      - unread
      - results
      - next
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
      type: object
    OpenMatch:
      properties:
        id:
          type: string
        code:
          type: string
        game:
          description: 'Known: `moth`, `banana`.'
          type: string
          x-extensible-enum:
          - moth
          - banana
        status:
          description: 'Known: `lobby`, `playing`, `finished`, `abandoned`, `void`.'
          type: string
          x-extensible-enum:
          - lobby
          - playing
          - finished
          - abandoned
          - void
        party_id:
          nullable: true
          type: string
        role:
          description: 'Known: `player`, `spectator`, `table`, `referee`.'
          type: string
          x-extensible-enum:
          - player
          - spectator
          - table
          - referee
        your_turn:
          description: Play waits for your move or your verdict, or the match is `waiting`
            and you have a seat.
          type: boolean
        deadline:
          description: When the running timer ends, whoever it is for.
          format: date-time
          nullable: true
          type: string
      required:
      - id
      - code
      - game
      - status
      - party_id
      - role
      - your_turn
      - deadline
      type: object
    OpenMatchPage:
      properties:
        results:
          items:
            $ref: '#/components/schemas/OpenMatch'
          type: array
        next:
          description: The address of the next page, or null on the last.
          nullable: true
          type: string
      required:
      - results
      - next
      type: object
    OptionChanges:
      additionalProperties: false
      properties:
        options:
          description: The options to change, as in `NewMatch`. The others stay.
          type: object
      required:
      - options
      type: object
    OptionsChanged:
      description: The host changed the options in the lobby. Sets `options`, `rated`
        and `unrated_because`.
      properties:
        options:
          type: object
        rated:
          type: boolean
        unrated_because:
          description: 'Known: `bots`, `fixed_chance`, `physical_cards`, `judge`,
            `short_timers`, `not_ready`.'
          items:
            type: string
            x-extensible-enum:
            - bots
            - fixed_chance
            - physical_cards
            - judge
            - short_timers
            - not_ready
          type: array
      required:
      - options
      - rated
      type: object
    OptionsChangedEvent:
      description: The host changed the options in the lobby. Sets `options`, `rated`
        and `unrated_because`.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - options_changed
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
          $ref: '#/components/schemas/OptionsChanged'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    OwnAdminAct:
      properties:
        at:
          format: date-time
          type: string
        what:
          description: In English, without the admin's reason.
          type: string
      required:
      - at
      - what
      type: object
    OwnData:
      description: All that is held about you.
      properties:
        made_at:
          format: date-time
          type: string
        user:
          $ref: '#/components/schemas/OwnUser'
        tokens:
          items:
            $ref: '#/components/schemas/LogInToken'
          type: array
        api_keys:
          items:
            $ref: '#/components/schemas/ApiKey'
          type: array
        streams:
          items:
            $ref: '#/components/schemas/OwnStream'
          type: array
        matches:
          items:
            $ref: '#/components/schemas/OwnMatch'
          type: array
        departures:
          items:
            $ref: '#/components/schemas/OwnDeparture'
          type: array
        parties:
          items:
            $ref: '#/components/schemas/OwnParty'
          type: array
        invitations:
          items:
            $ref: '#/components/schemas/OwnInvitation'
          type: array
        verdicts:
          items:
            $ref: '#/components/schemas/OwnVerdict'
          type: array
        notes:
          items:
            $ref: '#/components/schemas/OwnNote'
          type: array
        disputes:
          items:
            $ref: '#/components/schemas/Dispute'
          type: array
        ratings:
          items:
            $ref: '#/components/schemas/OwnRating'
          type: array
        notices:
          items:
            $ref: '#/components/schemas/Notice'
          type: array
        webhooks:
          items:
            $ref: '#/components/schemas/Webhook'
          type: array
        webhook_deliveries:
          items:
            $ref: '#/components/schemas/WebhookDelivery'
          type: array
        admin_acts_on_you:
          items:
            $ref: '#/components/schemas/OwnAdminAct'
          type: array
        admin_acts_by_you:
          items:
            $ref: '#/components/schemas/OwnAdminAct'
          type: array
      required:
      - made_at
      - user
      - tokens
      - api_keys
      - streams
      - matches
      - departures
      - parties
      - invitations
      - verdicts
      - notes
      - disputes
      - ratings
      - notices
      - webhooks
      - webhook_deliveries
      - admin_acts_on_you
      - admin_acts_by_you
      type: object
    OwnDeparture:
      description: A match that you left or were removed from.
      properties:
        match_id:
          type: string
        name:
          type: string
        blocked:
          type: boolean
      required:
      - match_id
      - name
      - blocked
      type: object
    OwnInvitation:
      description: One that you sent to a user, or received.
      properties:
        id:
          type: string
        match_id:
          nullable: true
          type: string
        party_id:
          nullable: true
          type: string
        role:
          description: 'Known: `player`, `spectator`, `table`, `referee`.'
          type: string
          x-extensible-enum:
          - player
          - spectator
          - table
          - referee
        status:
          description: 'Known: `open`, `used`, `revoked`, `declined`.'
          type: string
          x-extensible-enum:
          - open
          - used
          - revoked
          - declined
        inviter_id:
          nullable: true
          type: string
        invitee_id:
          type: string
        created_at:
          format: date-time
          type: string
      required:
      - id
      - match_id
      - party_id
      - role
      - status
      - inviter_id
      - invitee_id
      - created_at
      type: object
    OwnMatch:
      properties:
        match:
          description: As you may see it.
          allOf:
          - $ref: '#/components/schemas/Match'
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
        joined_at:
          format: date-time
          type: string
        seen_at:
          description: Your last request or stream in it. Not kept for a spectator's
            requests.
          format: date-time
          nullable: true
          type: string
        age:
          description: Kept only while the lobby is open.
          nullable: true
          type: integer
        moves:
          description: Those of your seat, also where a bot stood in.
          items:
            $ref: '#/components/schemas/OwnMove'
          type: array
      required:
      - match
      - name
      - role
      - joined_at
      - seen_at
      - age
      - moves
      type: object
    OwnMatchStarted:
      description: A match that you are in has started.
      properties:
        match_id:
          type: string
        game:
          description: 'Known: `moth`, `banana`.'
          type: string
          x-extensible-enum:
          - moth
          - banana
      required:
      - match_id
      - game
      type: object
    OwnMove:
      description: Without its number, whose gaps would tell of others' unseen moves.
      properties:
        at:
          format: date-time
          type: string
        action:
          type: object
      required:
      - at
      - action
      type: object
    OwnNote:
      description: A verdict or a correction with a note, sent in a role that you
        held at the time.
      properties:
        match_id:
          type: string
        at:
          format: date-time
          type: string
        action:
          type: object
      required:
      - match_id
      - at
      - action
      type: object
    OwnParty:
      description: A party that you are in, played in, made, or were removed from.
      properties:
        party_id:
          type: string
        name_you_gave:
          description: Null unless you made it.
          nullable: true
          type: string
        name_number:
          description: 2 if you are shown as `Sara (2)`.
          nullable: true
          type: integer
        blocked:
          type: boolean
        membership:
          anyOf:
          - $ref: '#/components/schemas/OwnPartyMembership'
          - type: object
            nullable: true
            enum:
            - null
      required:
      - party_id
      - name_you_gave
      - name_number
      - blocked
      - membership
      type: object
    OwnPartyMembership:
      properties:
        party:
          $ref: '#/components/schemas/Party'
        role:
          description: 'Known: `player`, `spectator`, `table`, `referee`.'
          type: string
          x-extensible-enum:
          - player
          - spectator
          - table
          - referee
        sits_out:
          type: boolean
        missed:
          description: How many matches running you did not play to the end.
          type: integer
        joined_at:
          format: date-time
          type: string
        seen_at:
          format: date-time
          type: string
      required:
      - party
      - role
      - sits_out
      - missed
      - joined_at
      - seen_at
      type: object
    OwnRating:
      description: Your standing after one match.
      properties:
        game:
          description: 'Known: `moth`, `banana`.'
          type: string
          x-extensible-enum:
          - moth
          - banana
        match_id:
          type: string
        ended_at:
          format: date-time
          type: string
        rating:
          type: integer
        mu:
          format: double
          type: number
        sigma:
          format: double
          type: number
        matches:
          type: integer
        wins:
          type: integer
      required:
      - game
      - match_id
      - ended_at
      - rating
      - mu
      - sigma
      - matches
      - wins
      type: object
    OwnResultRevised:
      description: The result of a match that you were in has changed.
      properties:
        match_id:
          type: string
        game:
          description: 'Known: `moth`, `banana`.'
          type: string
          x-extensible-enum:
          - moth
          - banana
        result:
          description: Null if the match was voided.
          anyOf:
          - $ref: '#/components/schemas/MatchResult'
          - type: object
            nullable: true
            enum:
            - null
        reason:
          type: string
      required:
      - match_id
      - game
      - result
      - reason
      type: object
    OwnStream:
      description: A stream or a long poll that is open now.
      properties:
        address:
          type: string
      required:
      - address
      type: object
    OwnUser:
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
        email:
          nullable: true
          type: string
        created_at:
          format: date-time
          type: string
        last_admin_log_in_at:
          format: date-time
          nullable: true
          type: string
        is_staff:
          type: boolean
        is_superuser:
          type: boolean
        groups:
          items:
            type: string
          type: array
        permissions:
          items:
            type: string
          type: array
      required:
      - id
      - name
      - username
      - is_guest
      - email
      - created_at
      - last_admin_log_in_at
      - is_staff
      - is_superuser
      - groups
      - permissions
      type: object
    OwnVerdict:
      description: One that you gave as a referee or a table.
      properties:
        match_id:
          type: string
        accusation_id:
          type: string
        verdict:
          type: string
        decided_at:
          format: date-time
          nullable: true
          type: string
      required:
      - match_id
      - accusation_id
      - verdict
      - decided_at
      type: object
    PartChange:
      additionalProperties: false
      properties:
        role:
          description: '`table` is for the host only.'
          enum:
          - player
          - spectator
          - table
          nullable: true
          type: string
        sits_out:
          nullable: true
          type: boolean
      type: object
    Party:
      description: The same people, match after match.
      properties:
        id:
          type: string
        code:
          description: Admits players and spectators until the party closes.
          type: string
        name:
          description: Empty if it was given none.
          type: string
        creator_id:
          nullable: true
          type: string
        host_id:
          description: Null once everyone has left.
          nullable: true
          type: string
        members:
          description: In order of joining.
          items:
            $ref: '#/components/schemas/PartyMember'
          type: array
        match_id:
          description: The latest match. You are not in it if you came after its end,
            or have left it.
          nullable: true
          type: string
        match_status:
          description: 'The latest match''s. Known: `lobby`, `playing`, `finished`,
            `abandoned`, `void`.'
          nullable: true
          type: string
          x-extensible-enum:
          - lobby
          - playing
          - finished
          - abandoned
          - void
        standings:
          description: 'Best first: all who have finished a match, bots aside, even
            if they have gone home.'
          items:
            $ref: '#/components/schemas/PartyStanding'
          type: array
        created_at:
          format: date-time
          type: string
        closed_at:
          format: date-time
          nullable: true
          type: string
      required:
      - id
      - code
      - name
      - creator_id
      - host_id
      - members
      - match_id
      - match_status
      - standings
      - created_at
      - closed_at
      type: object
    PartyChanged:
      description: A party of yours has changed. Fetch it, unless you are the one
        who left or was removed.
      properties:
        party_id:
          type: string
        change:
          description: |-
            `match` tells that one has been opened, has started or has ended. It and `standings` go only
            to those who are not in the match concerned. Known: `joined`, `left`, `removed`, `changed`, `host`, `match`, `standings`, `closed`.
          type: string
          x-extensible-enum:
          - joined
          - left
          - removed
          - changed
          - host
          - match
          - standings
          - closed
      required:
      - party_id
      - change
      type: object
    PartyChangedNotice:
      description: A party of yours has changed. Fetch it, unless you are the one
        who left or was removed.
      properties:
        seq:
          description: Rises by one with each notice of yours.
          type: integer
        type:
          enum:
          - party_changed
          type: string
        at:
          format: date-time
          type: string
        read:
          type: boolean
        data:
          $ref: '#/components/schemas/PartyChanged'
      required:
      - seq
      - type
      - at
      - read
      - data
      type: object
    PartyChangedPayload:
      description: A party of yours has changed. Fetch it, unless you are the one
        who left or was removed.
      properties:
        type:
          enum:
          - party_changed
          type: string
        timestamp:
          description: When it happened, however late it arrives.
          format: date-time
          type: string
        match:
          description: Null unless the notice is about a match that you are in.
          anyOf:
          - $ref: '#/components/schemas/WebhookMatch'
          - type: object
            nullable: true
            enum:
            - null
        seq:
          description: The notice's number among yours. Deliveries may arrive out
            of order.
          type: integer
        data:
          $ref: '#/components/schemas/PartyChanged'
      required:
      - type
      - timestamp
      - match
      - seq
      - data
      type: object
    PartyHosting:
      additionalProperties: false
      properties:
        user_id:
          description: The player to whom the host hands over. By default you take
            over.
          nullable: true
          type: string
      type: object
    PartyJoining:
      additionalProperties: false
      properties:
        code:
          description: A party's or an invitation's. It is read as typed or pasted,
            so it may be a link to join.
          maxLength: 2000
          minLength: 1
          type: string
        role:
          description: By default the role that you or the invitation already have;
            else `player`.
          enum:
          - player
          - spectator
          - table
          - referee
          nullable: true
          type: string
      required:
      - code
      type: object
    PartyMember:
      properties:
        user_id:
          type: string
        name:
          type: string
        display_name:
          description: '`name`, with a number where two in the party would look alike.
            Its matches show the same.'
          type: string
        role:
          description: 'Known: `player`, `spectator`, `table`, `referee`.'
          type: string
          x-extensible-enum:
          - player
          - spectator
          - table
          - referee
        sits_out:
          description: A player who watches for now. The server also sets it for one
            who is plainly gone.
          type: boolean
      required:
      - user_id
      - name
      - display_name
      - role
      - sits_out
      type: object
    PartyPage:
      properties:
        results:
          items:
            $ref: '#/components/schemas/Party'
          type: array
        next:
          description: The address of the next page, or null on the last.
          nullable: true
          type: string
      required:
      - results
      - next
      type: object
    PartyRemoval:
      additionalProperties: false
      properties:
        id:
          description: A member's `user_id`, or the `id` of their seat in the latest
            match.
          type: string
        block:
          description: 'Keep that user from coming back with the code of the party
            or of its matches. Default: `true`.'
          type: boolean
          x-default: true
      required:
      - id
      type: object
    PartyStanding:
      properties:
        user_id:
          description: Null for someone who was seated by name.
          nullable: true
          type: string
        name:
          type: string
        display_name:
          type: string
        rank:
          description: By points, then wins. Equals share one.
          type: integer
        points:
          description: For each match, 100 times the share of the other seats beaten,
            a tie counting half.
          format: double
          type: number
        matches:
          type: integer
        wins:
          type: integer
      required:
      - user_id
      - name
      - display_name
      - rank
      - points
      - matches
      - wins
      type: object
    PasswordChange:
      additionalProperties: false
      properties:
        old_password:
          maxLength: 256
          minLength: 1
          type: string
        password:
          maxLength: 256
          minLength: 8
          type: string
      required:
      - old_password
      - password
      type: object
    PasswordResetConfirmation:
      additionalProperties: false
      properties:
        code:
          description: The end of the mail's link, after `/#/reset/`.
          maxLength: 200
          minLength: 1
          type: string
        password:
          maxLength: 256
          minLength: 8
          type: string
      required:
      - code
      - password
      type: object
    PauseAction:
      additionalProperties: false
      description: |-
        Stop the clock. Players can't act meanwhile; verdicts can be given.

        For the referee of an unrated match.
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
    PersonalData:
      description: What one viewer was told as their own, such as a hand.
      properties:
        seat:
          type: integer
        data:
          type: object
      required:
      - seat
      - data
      type: object
    PhysicalBananaRound:
      description: A finished round of Banana, as the table reported it.
      properties:
        type:
          enum:
          - physical_banana
          type: string
        number:
          type: integer
        doctor:
          type: integer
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
      - diagnoses
      - points
      - started_at
      - ended_at
      type: object
    PhysicalBananaState:
      description: A match of Banana with physical cards. Everyone sees the same.
      properties:
        type:
          enum:
          - physical_banana
          type: string
        phase:
          description: 'After the sand, `verdict` waits for accusations and `reveal`
            for the table''s report. Known: `ready`, `running`, `verdict`, `reveal`,
            `over`.'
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
        time_up:
          description: The `turn_clock` has run out.
          type: boolean
        accusations:
          description: All of the match's, oldest first, each with its `verdict`.
          items:
            $ref: '#/components/schemas/OpenAccusation'
          type: array
        talkers:
          description: The patients caught talking in this round.
          items:
            type: integer
          type: array
        diagnoses:
          description: This round's reported patients. Their points count once all
            are reported.
          items:
            $ref: '#/components/schemas/Diagnosis'
          type: array
        unreported:
          description: This round's other patients, from the doctor's left.
          items:
            type: integer
          type: array
        last_round:
          description: The one scored last.
          anyOf:
          - $ref: '#/components/schemas/PhysicalBananaRound'
          - type: object
            nullable: true
            enum:
            - null
        points_by_round:
          description: For each scored round, by seat.
          items:
            items:
              type: integer
            type: array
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
        totals:
          description: The final scores, if the table ended the match with `report_totals`.
          items:
            type: integer
          type: array
      required:
      - type
      - phase
      - round
      - doctor
      - time_up
      - accusations
      - talkers
      - diagnoses
      - unreported
      - last_round
      - points_by_round
      - scores
      - doctor_score
      - patients_score
      type: object
    PhysicalMothState:
      description: A match of Moth with physical cards. Everyone sees the same.
      properties:
        type:
          enum:
          - physical_moth
          type: string
        phase:
          description: 'In `count` the garden is known to be empty. The nectar can
            be counted in `turn` too. Known: `turn`, `verdict`, `count`, `over`.'
          type: string
          x-extensible-enum:
          - turn
          - verdict
          - count
          - over
        deal:
          type: integer
        turn:
          type: integer
        active:
          description: The seat whose turn it is, if each turn is reported.
          type: integer
        caught:
          description: The active player was caught in this turn.
          type: boolean
        time_up:
          description: The `turn_clock` has run out.
          type: boolean
        max_garden:
          description: The garden's size if nobody stole and every turn was reported.
          type: integer
        nectar_sizes:
          description: By seat, in this deal, as far as reported.
          items:
            type: integer
          type: array
        banked:
          description: By seat, the points of counted deals, or else the `totals`.
          items:
            type: integer
          type: array
        turns:
          description: The finished ones of this deal.
          items:
            $ref: '#/components/schemas/PhysicalMothTurn'
          type: array
        counted:
          items:
            $ref: '#/components/schemas/CountedDeal'
          type: array
        accusation:
          description: The one that waits for its verdict.
          anyOf:
          - $ref: '#/components/schemas/OpenAccusation'
          - type: object
            nullable: true
            enum:
            - null
        accusations:
          description: All of the match's, oldest first.
          items:
            $ref: '#/components/schemas/OpenAccusation'
          type: array
        totals:
          description: The final scores, if the table ended the match with `report_totals`.
          items:
            type: integer
          type: array
      required:
      - type
      - phase
      - deal
      - turn
      - active
      - caught
      - time_up
      - max_garden
      - nectar_sizes
      - banked
      - turns
      - counted
      - accusation
      - accusations
      type: object
    PhysicalMothTurn:
      description: A finished turn of Moth that the table reported, or in which it
        reported an accusation.
      properties:
        type:
          enum:
          - physical_moth
          type: string
        number:
          description: Unreported turns are not counted.
          type: integer
        deal:
          type: integer
        seat:
          type: integer
        card:
          description: Null, here and below, where the server was not told.
          nullable: true
          type: integer
        caught:
          type: boolean
        nectar_count:
          nullable: true
          type: integer
        nectar:
          items:
            type: integer
          nullable: true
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
      - caught
      - nectar_count
      - nectar
      - started_at
      - ended_at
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
        cues:
          description: The cues that suit it (model-labelled). Left out only in a
            match document.
          items:
            type: string
          type: array
      required:
      - id
      - name
      - image
      type: object
    PingPayload:
      description: A test that you asked for.
      properties:
        type:
          enum:
          - ping
          type: string
        timestamp:
          description: When it happened, however late it arrives.
          format: date-time
          type: string
        data:
          $ref: '#/components/schemas/WebhookPing'
      required:
      - type
      - timestamp
      - data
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
    PlayerStatistics:
      properties:
        user_id:
          type: string
        name:
          type: string
        includes_unrated:
          type: boolean
        games:
          description: One for every game, played or not.
          items:
            $ref: '#/components/schemas/GameStatistics'
          type: array
      required:
      - user_id
      - name
      - includes_unrated
      - games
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
    ReadNotices:
      additionalProperties: false
      properties:
        seq:
          description: That of the last notice that was read.
          maximum: 2147483647
          minimum: 0
          type: integer
      required:
      - seq
      type: object
    ReceivedInvitation:
      properties:
        id:
          type: string
        kind:
          description: 'Known: `match`, `party`.'
          type: string
          x-extensible-enum:
          - match
          - party
        match_id:
          description: 'For a party: its open match, if it has one.'
          nullable: true
          type: string
        party_id:
          description: 'For a match: its party, if it has one. Accepting makes you
            a member.'
          nullable: true
          type: string
        game:
          description: 'Known: `moth`, `banana`.'
          nullable: true
          type: string
          x-extensible-enum:
          - moth
          - banana
        name:
          description: A party's.
          nullable: true
          type: string
        role:
          description: 'Known: `player`, `spectator`, `table`, `referee`.'
          type: string
          x-extensible-enum:
          - player
          - spectator
          - table
          - referee
        inviter:
          $ref: '#/components/schemas/Inviter'
        created_at:
          format: date-time
          type: string
      required:
      - id
      - kind
      - match_id
      - party_id
      - game
      - name
      - role
      - inviter
      - created_at
      type: object
    ReceivedInvitationPage:
      properties:
        results:
          items:
            $ref: '#/components/schemas/ReceivedInvitation'
          type: array
        next:
          description: The address of the next page, or null on the last.
          nullable: true
          type: string
      required:
      - results
      - next
      type: object
    RecentPlayer:
      properties:
        user_id:
          type: string
        name:
          type: string
        display_name:
          description: '`name`, with a number where two in this list would look alike.'
          type: string
        last_played_at:
          description: The start of your latest match together.
          format: date-time
          type: string
        matches:
          description: How many of your last 100 you played together.
          type: integer
      required:
      - user_id
      - name
      - display_name
      - last_played_at
      - matches
      type: object
    RecentPlayerPage:
      properties:
        results:
          items:
            $ref: '#/components/schemas/RecentPlayer'
          type: array
        next:
          description: The address of the next page, or null on the last.
          nullable: true
          type: string
      required:
      - results
      - next
      type: object
    Removal:
      additionalProperties: false
      properties:
        id:
          description: A seat's `id`, or the `user_id` of anyone in the match.
          type: string
        block:
          description: 'Keep that user from coming back with the code of this match
            or of its rematches. Default: `true`.'
          type: boolean
          x-default: true
      required:
      - id
      type: object
    ReportAccusationAction:
      additionalProperties: false
      description: 'Physical Moth: someone said "I saw your hand!". Play waits for
        the `verdict`.'
      properties:
        type:
          enum:
          - report_accusation
          type: string
        turn:
          description: Refuse this as `stale` unless that turn is being played.
          maximum: 2147483647
          minimum: 1
          nullable: true
          type: integer
        accuser:
          maximum: 2147483647
          minimum: 0
          type: integer
        accused:
          maximum: 2147483647
          minimum: 0
          type: integer
        skipped_turns:
          description: 'Turns went unreported before this one. A table that reports
            no turns need not say so. Default: `false`.'
          type: boolean
          x-default: false
      required:
      - type
      - accuser
      - accused
      type: object
    ReportCardsAction:
      additionalProperties: false
      description: 'Physical Banana: the revealed cards of one patient or more. The
        last one scores the round.'
      properties:
        type:
          enum:
          - report_cards
          type: string
        round:
          description: Refuse this as `stale` unless that round is being played.
          maximum: 2147483647
          minimum: 1
          nullable: true
          type: integer
        patients:
          items:
            $ref: '#/components/schemas/ReportedPatient'
          maxItems: 8
          minItems: 1
          type: array
      required:
      - type
      - patients
      type: object
    ReportNectarAction:
      additionalProperties: false
      description: 'Physical Moth: the deal is over, and this is everyone''s nectar.'
      properties:
        type:
          enum:
          - report_nectar
          type: string
        turn:
          description: Refuse this as `stale` unless that turn is being played.
          maximum: 2147483647
          minimum: 1
          nullable: true
          type: integer
        nectar_by_seat:
          description: The values in each seat's pile. Give either this or `scores`.
          items:
            items:
              maximum: 5
              minimum: 1
              type: integer
            maxItems: 50
            type: array
          maxItems: 6
          nullable: true
          type: array
        scores:
          description: By seat, just the points of this deal.
          items:
            maximum: 9999
            minimum: 0
            type: integer
          maxItems: 16
          nullable: true
          type: array
        skipped_turns:
          description: 'Some turns of this deal went unreported, so the piles may
            be larger than reported. Default: `false`.'
          type: boolean
          x-default: false
      required:
      - type
      type: object
    ReportTalkingAction:
      additionalProperties: false
      description: 'Physical Banana: someone says that a patient talked. The scoring
        waits for the `verdict`.'
      properties:
        type:
          enum:
          - report_talking
          type: string
        round:
          description: Refuse this as `stale` unless that round is being played.
          maximum: 2147483647
          minimum: 1
          nullable: true
          type: integer
        accuser:
          maximum: 2147483647
          minimum: 0
          type: integer
        accused:
          maximum: 2147483647
          minimum: 0
          type: integer
      required:
      - type
      - accuser
      - accused
      type: object
    ReportTotalsAction:
      additionalProperties: false
      description: 'Physical cards: the match is over, and these are its final scores.'
      properties:
        type:
          enum:
          - report_totals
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
        scores:
          description: 'By seat, for the whole match: they include whatever was reported
            before.'
          items:
            maximum: 9999
            minimum: 0
            type: integer
          maxItems: 16
          type: array
      required:
      - type
      - scores
      type: object
    ReportTurnAction:
      additionalProperties: false
      description: 'Physical Moth: the active player showed this card, and the turn
        is over.'
      properties:
        type:
          enum:
          - report_turn
          type: string
        turn:
          description: Refuse this as `stale` unless that turn is being played.
          maximum: 2147483647
          minimum: 1
          nullable: true
          type: integer
        card:
          description: The laid card.
          maximum: 5
          minimum: 1
          type: integer
        nectar_count:
          description: Needed only if the garden ran short, which ends the deal.
          maximum: 5
          minimum: 0
          nullable: true
          type: integer
        nectar:
          description: The values taken, if your table shows them.
          items:
            maximum: 5
            minimum: 1
            type: integer
          maxItems: 5
          nullable: true
          type: array
        seat:
          description: Who played. By default the active seat; another needs `skipped_turns`.
          maximum: 2147483647
          minimum: 0
          nullable: true
          type: integer
        skipped_turns:
          description: 'Turns went unreported before this one. Default: `false`.'
          type: boolean
          x-default: false
      required:
      - type
      - card
      type: object
    ReportedGuess:
      additionalProperties: false
      properties:
        seat:
          description: Whose card it is.
          maximum: 2147483647
          minimum: 0
          type: integer
        number:
          maximum: 7
          minimum: 1
          type: integer
      required:
      - seat
      - number
      type: object
    ReportedPatient:
      additionalProperties: false
      description: A patient's sofa card, and all the cards that lay before it.
      properties:
        seat:
          maximum: 2147483647
          minimum: 0
          type: integer
        symptom:
          maximum: 7
          minimum: 1
          type: integer
        guesses:
          items:
            $ref: '#/components/schemas/ReportedGuess'
          maxItems: 8
          type: array
      required:
      - seat
      - symptom
      - guesses
      type: object
    ResetHourglassAction:
      additionalProperties: false
      description: 'Physical Banana: take back the flip, until something else of the
        round is reported.'
      properties:
        type:
          enum:
          - reset_hourglass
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
    ResultRevised:
      description: The scores were changed after the end. Sets `result`.
      properties:
        result:
          $ref: '#/components/schemas/MatchResult'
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
    ResultRevisedNotice:
      description: The result of a match that you were in has changed.
      properties:
        seq:
          description: Rises by one with each notice of yours.
          type: integer
        type:
          enum:
          - result_revised
          type: string
        at:
          format: date-time
          type: string
        read:
          type: boolean
        data:
          $ref: '#/components/schemas/OwnResultRevised'
      required:
      - seq
      - type
      - at
      - read
      - data
      type: object
    ResultRevisedPayload:
      description: The result of a match that you were in has changed.
      properties:
        type:
          enum:
          - result_revised
          type: string
        timestamp:
          description: When it happened, however late it arrives.
          format: date-time
          type: string
        match:
          description: Null unless the notice is about a match that you are in.
          anyOf:
          - $ref: '#/components/schemas/WebhookMatch'
          - type: object
            nullable: true
            enum:
            - null
        seq:
          description: The notice's number among yours. Deliveries may arrive out
            of order.
          type: integer
        data:
          $ref: '#/components/schemas/OwnResultRevised'
      required:
      - type
      - timestamp
      - match
      - seq
      - data
      type: object
    ResumeAction:
      additionalProperties: false
      description: |-
        Start the clock again, with the time that was left.

        For the referee and the host. For any player if the match is `waiting`, or if no player is the
        host and the host has been away for two minutes.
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
    RetractAccusationAction:
      additionalProperties: false
      description: 'Physical cards: make an accusation `lapsed`. For the table, until
        a referee has judged it.'
      properties:
        type:
          enum:
          - retract_accusation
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
        note:
          description: 'The reason, which everyone in the match can read. Default:
            `""`.'
          maxLength: 1000
          type: string
          x-default: ''
      required:
      - type
      - accusation
      type: object
    RetractTurnAction:
      additionalProperties: false
      description: 'Physical Moth: take back the last finished turn of this deal.
        It is being played again.'
      properties:
        type:
          enum:
          - retract_turn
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
    RosterChanged:
      description: |-
        A player, a table or the referee came, went, got ready or became the host.

        Sets the match's `seats`, `officials`, `has_bots`, `rated` and `unrated_because`.
      properties:
        change:
          description: '`replaced`: the player missed two deadlines running, and a
            bot stands in. Known: `joined`, `left`, `returned`, `removed`, `changed`,
            `replaced`.'
          type: string
          x-extensible-enum:
          - joined
          - left
          - returned
          - removed
          - changed
          - replaced
        name:
          type: string
        display_name:
          description: The seat's, for a player.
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
        has_bots:
          type: boolean
        rated:
          type: boolean
        unrated_because:
          description: 'Known: `bots`, `fixed_chance`, `physical_cards`, `judge`,
            `short_timers`, `not_ready`.'
          items:
            type: string
            x-extensible-enum:
            - bots
            - fixed_chance
            - physical_cards
            - judge
            - short_timers
            - not_ready
          type: array
      required:
      - change
      - name
      - display_name
      - role
      - seats
      - officials
      - has_bots
      - rated
      type: object
    RosterChangedEvent:
      description: |-
        A player, a table or the referee came, went, got ready or became the host.

        Sets the match's `seats`, `officials`, `has_bots`, `rated` and `unrated_because`.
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
    RoundCorrected:
      description: 'With physical cards: a correction changed a round''s cards or
        their points.'
      properties:
        round:
          type: integer
        before:
          items:
            $ref: '#/components/schemas/Diagnosis'
          type: array
        after:
          items:
            $ref: '#/components/schemas/Diagnosis'
          type: array
      required:
      - round
      - before
      - after
      type: object
    RoundCorrectedEvent:
      description: 'With physical cards: a correction changed a round''s cards or
        their points.'
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - round_corrected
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
          $ref: '#/components/schemas/RoundCorrected'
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
        after the `last`, which also empties `gestures`. The doctor's `watching` ends.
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
        after the `last`, which also empties `gestures`. The doctor's `watching` ends.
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

        The phase is `ready`; `placed`, `talkers`, `gestures` and `diagnoses` are emptied.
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

        The phase is `ready`; `placed`, `talkers`, `gestures` and `diagnoses` are emptied.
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
          description: As it was typed.
          type: string
        display_name:
          description: 'The one to show: `name`, numbered where two in the match would
            look alike: `Sara (2)`.'
          type: string
        user_id:
          nullable: true
          type: string
        is_host:
          type: boolean
        left:
          description: The player has left the match in play, and may come back.
          type: boolean
        bot:
          description: A bot plays it. If it has a `user_id`, only until that player
            acts or joins again.
          type: boolean
        ready:
          description: |-
            Its user asked for this very match, and is not gone from its lobby. Final at the start.

            Absent only from events that an earlier release wrote.
          type: boolean
        entropy:
          description: The player's share of the shuffle.
          type: string
      required:
      - id
      - seat
      - name
      - display_name
      - user_id
      - is_host
      - left
      - bot
      - entropy
      type: object
    SeatChange:
      additionalProperties: false
      properties:
        name:
          maxLength: 40
          minLength: 1
          nullable: true
          type: string
        age:
          description: In the lobby only.
          maximum: 150
          minimum: 0
          nullable: true
          type: integer
        seat:
          description: 'In the lobby only: the place to move to, or the last if there
            are fewer. The others shift.'
          maximum: 2147483647
          minimum: 0
          nullable: true
          type: integer
      type: object
    SeenGesture:
      properties:
        seat:
          type: integer
        cue:
          description: Null unless you are a patient, or the doctor who was watching
            that one at the time.
          nullable: true
          type: string
        at:
          format: date-time
          type: string
      required:
      - seat
      - cue
      - at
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
          physical_banana: '#/components/schemas/PhysicalBananaState'
          physical_moth: '#/components/schemas/PhysicalMothState'
          UnknownState: '#/components/schemas/UnknownState'
        propertyName: type
      oneOf:
      - $ref: '#/components/schemas/LobbyState'
      - $ref: '#/components/schemas/MothState'
      - $ref: '#/components/schemas/PhysicalMothState'
      - $ref: '#/components/schemas/BananaState'
      - $ref: '#/components/schemas/PhysicalBananaState'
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
    StopHourglassAction:
      additionalProperties: false
      description: 'Physical Banana: end the sand now, as when the real hourglass
        has run out first.'
      properties:
        type:
          enum:
          - stop_hourglass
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
    StreamTicket:
      properties:
        ticket:
          type: string
        url:
          description: The stream's address, with the ticket in it.
          type: string
        expires_at:
          description: Open the stream before this. An open stream outlives its ticket.
          format: date-time
          type: string
      required:
      - ticket
      - url
      - expires_at
      type: object
    TimeRanOut:
      description: 'With physical cards: the `turn_clock` ran out. Nothing is done
        for anyone.'
      properties:
        turn:
          description: The turn or the round.
          type: integer
      required:
      - turn
      type: object
    TimeRanOutEvent:
      description: 'With physical cards: the `turn_clock` ran out. Nothing is done
        for anyone.'
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - time_ran_out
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
          $ref: '#/components/schemas/TimeRanOut'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    TimersSkipped:
      description: Everyone has deserted a rated match, so the timers make its remaining
        moves at once.
      properties: {}
      type: object
    TimersSkippedEvent:
      description: Everyone has deserted a rated match, so the timers make its remaining
        moves at once.
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - timers_skipped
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
          $ref: '#/components/schemas/TimersSkipped'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    TotalsReported:
      description: 'With physical cards: the table gave the final scores, or corrected
        them.'
      properties:
        scores:
          items:
            type: integer
          type: array
        before:
          description: The scores that a correction replaced.
          items:
            type: integer
          nullable: true
          type: array
      required:
      - scores
      - before
      type: object
    TotalsReportedEvent:
      description: 'With physical cards: the table gave the final scores, or corrected
        them.'
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - totals_reported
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
          $ref: '#/components/schemas/TotalsReported'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
    Turn:
      discriminator:
        mapping:
          banana: '#/components/schemas/BananaRound'
          moth: '#/components/schemas/MothTurn'
          physical_banana: '#/components/schemas/PhysicalBananaRound'
          physical_moth: '#/components/schemas/PhysicalMothTurn'
          UnknownTurn: '#/components/schemas/UnknownTurn'
        propertyName: type
      oneOf:
      - $ref: '#/components/schemas/MothTurn'
      - $ref: '#/components/schemas/PhysicalMothTurn'
      - $ref: '#/components/schemas/BananaRound'
      - $ref: '#/components/schemas/PhysicalBananaRound'
      - $ref: '#/components/schemas/UnknownTurn'
    TurnCorrected:
      description: 'With physical cards: a correction changed a finished turn of Moth.'
      properties:
        before:
          $ref: '#/components/schemas/PhysicalMothTurn'
        after:
          description: Null if the turn was taken back.
          anyOf:
          - $ref: '#/components/schemas/PhysicalMothTurn'
          - type: object
            nullable: true
            enum:
            - null
      required:
      - before
      - after
      type: object
    TurnCorrectedEvent:
      description: 'With physical cards: a correction changed a finished turn of Moth.'
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - turn_corrected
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
          $ref: '#/components/schemas/TurnCorrected'
      required:
      - seq
      - type
      - at
      - deadline
      - data
      type: object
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
    TurnReported:
      description: 'With physical cards: a turn of Moth is over.'
      properties:
        turn:
          type: integer
        seat:
          type: integer
        report:
          $ref: '#/components/schemas/PhysicalMothTurn'
      required:
      - turn
      - seat
      - report
      type: object
    TurnReportedEvent:
      description: 'With physical cards: a turn of Moth is over.'
      properties:
        seq:
          description: Runs 1, 2, 3 without a gap, for every viewer.
          type: integer
        type:
          enum:
          - turn_reported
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
          $ref: '#/components/schemas/TurnReported'
      required:
      - seq
      - type
      - at
      - deadline
      - data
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
            - accusation_corrected
            - accusation_raised
            - announced
            - banana_sheet_changed
            - card_laid
            - card_placed
            - card_withdrawn
            - cards_dealt
            - cards_reported
            - cheat_caught
            - clock_paused
            - clock_restored
            - clock_resumed
            - deal_ended
            - gesture_made
            - hourglass_flipped
            - hourglass_ran_out
            - hourglass_reset
            - match_abandoned
            - match_finished
            - match_started
            - match_voided
            - moth_sheet_changed
            - nectar_corrected
            - options_changed
            - penalty_due
            - penalty_paid
            - result_revised
            - roster_changed
            - round_corrected
            - round_scored
            - round_started
            - rustle
            - scoring_delayed
            - time_ran_out
            - timers_skipped
            - totals_reported
            - turn_corrected
            - turn_ended
            - turn_reported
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
            - correct_accusation
            - correct_cards
            - correct_nectar
            - correct_totals
            - correct_turn
            - correct_verdict
            - feint
            - flip
            - flip_hourglass
            - gesture
            - lay
            - next_round
            - pause
            - pay
            - place
            - report_accusation
            - report_cards
            - report_nectar
            - report_talking
            - report_totals
            - report_turn
            - reset_hourglass
            - resume
            - retract_accusation
            - retract_turn
            - steal
            - stop_hourglass
            - verdict
            - watch
            - withdraw
      required:
      - type
    UnknownNotice:
      description: Has a `type` that a later release added. Pass over it.
      type: object
      properties:
        seq:
          description: Rises by one with each notice of yours.
          type: integer
        type:
          type: string
          not:
            enum:
            - dispute_answered
            - dispute_decided
            - dispute_opened
            - invitation_declined
            - invitation_revoked
            - invited
            - match_ended
            - match_opened
            - match_started
            - party_changed
            - result_revised
            - verdict_wanted
            - your_turn
        at:
          format: date-time
          type: string
        read:
          type: boolean
        data:
          type: object
      required:
      - seq
      - type
      - at
      - read
      - data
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
            - physical_banana
            - physical_moth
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
            - physical_banana
            - physical_moth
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
    UnknownWebhookPayload:
      description: Has a `type` that a later release added. Pass over it.
      type: object
      properties:
        type:
          type: string
          not:
            enum:
            - accusation_raised
            - dispute_answered
            - dispute_decided
            - dispute_opened
            - invitation_declined
            - invitation_revoked
            - invited
            - match_ended
            - match_finished
            - match_opened
            - match_started
            - party_changed
            - ping
            - result_revised
            - verdict_given
            - verdict_wanted
            - your_turn
        timestamp:
          description: When it happened, however late it arrives.
          format: date-time
          type: string
        data:
          type: object
      required:
      - type
      - timestamp
      - data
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
          description: 'The reason, which everyone in the match can read. Default:
            `""`.'
          maxLength: 1000
          type: string
          x-default: ''
      required:
      - type
      - accusation
      - verdict
      type: object
    VerdictChoices:
      properties:
        id:
          type: string
        verdicts:
          description: 'Known: `caught`, `wrong`.'
          items:
            type: string
            x-extensible-enum:
            - caught
            - wrong
          type: array
      required:
      - id
      - verdicts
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
    VerdictGivenPayload:
      description: An accusation was decided, or lapsed.
      properties:
        type:
          enum:
          - verdict_given
          type: string
        timestamp:
          description: When it happened, however late it arrives.
          format: date-time
          type: string
        match:
          $ref: '#/components/schemas/WebhookMatch'
        seq:
          description: The event's number in its match. Deliveries may arrive out
            of order.
          type: integer
        data:
          $ref: '#/components/schemas/VerdictGiven'
      required:
      - type
      - timestamp
      - match
      - seq
      - data
      type: object
    VerdictWanted:
      description: An accusation waits for your verdict.
      properties:
        match_id:
          type: string
        game:
          description: 'Known: `moth`, `banana`.'
          type: string
          x-extensible-enum:
          - moth
          - banana
        accusation_id:
          type: string
        deadline:
          format: date-time
          nullable: true
          type: string
      required:
      - match_id
      - game
      - accusation_id
      - deadline
      type: object
    VerdictWantedNotice:
      description: An accusation waits for your verdict.
      properties:
        seq:
          description: Rises by one with each notice of yours.
          type: integer
        type:
          enum:
          - verdict_wanted
          type: string
        at:
          format: date-time
          type: string
        read:
          type: boolean
        data:
          $ref: '#/components/schemas/VerdictWanted'
      required:
      - seq
      - type
      - at
      - read
      - data
      type: object
    VerdictWantedPayload:
      description: An accusation waits for your verdict.
      properties:
        type:
          enum:
          - verdict_wanted
          type: string
        timestamp:
          description: When it happened, however late it arrives.
          format: date-time
          type: string
        match:
          description: Null unless the notice is about a match that you are in.
          anyOf:
          - $ref: '#/components/schemas/WebhookMatch'
          - type: object
            nullable: true
            enum:
            - null
        seq:
          description: The notice's number among yours. Deliveries may arrive out
            of order.
          type: integer
        data:
          $ref: '#/components/schemas/VerdictWanted'
      required:
      - type
      - timestamp
      - match
      - seq
      - data
      type: object
    WatchAction:
      additionalProperties: false
      description: |-
        Banana: see this patient's cues from now on. For the doctor.

        With `watched` patients chosen, it replaces the oldest choice. It causes no event, so take
        `state.watching` and `state.watching_all` from the answer.
      properties:
        type:
          enum:
          - watch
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
    Webhook:
      properties:
        id:
          type: string
        url:
          type: string
        types:
          description: 'Known: `accusation_raised`, `verdict_given`, `match_finished`,
            `dispute_decided`, `dispute_answered`, `dispute_opened`, `invitation_declined`,
            `invitation_revoked`, `invited`, `match_ended`, `match_opened`, `match_started`,
            `party_changed`, `result_revised`, `verdict_wanted`, `your_turn`.'
          items:
            type: string
            x-extensible-enum:
            - accusation_raised
            - verdict_given
            - match_finished
            - dispute_decided
            - dispute_answered
            - dispute_opened
            - invitation_declined
            - invitation_revoked
            - invited
            - match_ended
            - match_opened
            - match_started
            - party_changed
            - result_revised
            - verdict_wanted
            - your_turn
          type: array
        status:
          description: '`failing` if its latest attempt failed; `disabled` for good
            once it has answered 410. Known: `active`, `failing`, `disabled`.'
          type: string
          x-extensible-enum:
          - active
          - failing
          - disabled
        created_at:
          format: date-time
          type: string
      required:
      - id
      - url
      - types
      - status
      - created_at
      type: object
    WebhookAttempt:
      properties:
        number:
          type: integer
        started_at:
          format: date-time
          type: string
        ended_at:
          description: Null while it is under way.
          format: date-time
          nullable: true
          type: string
        http_status:
          nullable: true
          type: integer
        error:
          description: 'Why there is no `http_status`. Known: `unknown_host`, `address_refused`,
            `connection_failed`, `tls_failed`, `timeout`, `bad_answer`, `interrupted`.'
          nullable: true
          type: string
          x-extensible-enum:
          - unknown_host
          - address_refused
          - connection_failed
          - tls_failed
          - timeout
          - bad_answer
          - interrupted
        detail:
          description: More about the error, in English.
          type: string
      required:
      - number
      - started_at
      - ended_at
      - http_status
      - error
      - detail
      type: object
    WebhookDelivery:
      properties:
        id:
          description: The header `webhook-id` of every attempt.
          type: string
        status:
          description: 'Known: `pending`, `delivered`, `failed`, `cancelled`.'
          type: string
          x-extensible-enum:
          - pending
          - delivered
          - failed
          - cancelled
        payload:
          description: The body that is posted.
          allOf:
          - $ref: '#/components/schemas/WebhookPayload'
        attempts:
          items:
            $ref: '#/components/schemas/WebhookAttempt'
          type: array
        next_attempt_at:
          description: 'Null unless it is pending. During an attempt: when it is tried
            again if the worker dies.'
          format: date-time
          nullable: true
          type: string
        created_at:
          format: date-time
          type: string
      required:
      - id
      - status
      - payload
      - attempts
      - next_attempt_at
      - created_at
      type: object
    WebhookDeliveryPage:
      properties:
        results:
          items:
            $ref: '#/components/schemas/WebhookDelivery'
          type: array
        next:
          description: The address of the next page, or null on the last.
          nullable: true
          type: string
      required:
      - results
      - next
      type: object
    WebhookMatch:
      description: The match in which it happened, and your place in it.
      properties:
        id:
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
        you:
          $ref: '#/components/schemas/You'
      required:
      - id
      - game
      - cards
      - judge
      - you
      type: object
    WebhookPage:
      properties:
        results:
          items:
            $ref: '#/components/schemas/Webhook'
          type: array
        next:
          description: The address of the next page, or null on the last.
          nullable: true
          type: string
      required:
      - results
      - next
      type: object
    WebhookPayload:
      discriminator:
        mapping:
          accusation_raised: '#/components/schemas/AccusationRaisedPayload'
          dispute_answered: '#/components/schemas/DisputeAnsweredPayload'
          dispute_decided: '#/components/schemas/DisputeDecidedPayload'
          dispute_opened: '#/components/schemas/DisputeOpenedPayload'
          invitation_declined: '#/components/schemas/InvitationDeclinedPayload'
          invitation_revoked: '#/components/schemas/InvitationRevokedPayload'
          invited: '#/components/schemas/InvitedPayload'
          match_ended: '#/components/schemas/MatchEndedPayload'
          match_finished: '#/components/schemas/MatchFinishedPayload'
          match_opened: '#/components/schemas/MatchOpenedPayload'
          match_started: '#/components/schemas/MatchStartedPayload'
          party_changed: '#/components/schemas/PartyChangedPayload'
          ping: '#/components/schemas/PingPayload'
          result_revised: '#/components/schemas/ResultRevisedPayload'
          verdict_given: '#/components/schemas/VerdictGivenPayload'
          verdict_wanted: '#/components/schemas/VerdictWantedPayload'
          your_turn: '#/components/schemas/YourTurnPayload'
          UnknownWebhookPayload: '#/components/schemas/UnknownWebhookPayload'
        propertyName: type
      oneOf:
      - $ref: '#/components/schemas/AccusationRaisedPayload'
      - $ref: '#/components/schemas/VerdictGivenPayload'
      - $ref: '#/components/schemas/MatchFinishedPayload'
      - $ref: '#/components/schemas/DisputeDecidedPayload'
      - $ref: '#/components/schemas/PingPayload'
      - $ref: '#/components/schemas/DisputeAnsweredPayload'
      - $ref: '#/components/schemas/DisputeOpenedPayload'
      - $ref: '#/components/schemas/InvitationDeclinedPayload'
      - $ref: '#/components/schemas/InvitationRevokedPayload'
      - $ref: '#/components/schemas/InvitedPayload'
      - $ref: '#/components/schemas/MatchEndedPayload'
      - $ref: '#/components/schemas/MatchOpenedPayload'
      - $ref: '#/components/schemas/MatchStartedPayload'
      - $ref: '#/components/schemas/PartyChangedPayload'
      - $ref: '#/components/schemas/ResultRevisedPayload'
      - $ref: '#/components/schemas/VerdictWantedPayload'
      - $ref: '#/components/schemas/YourTurnPayload'
      - $ref: '#/components/schemas/UnknownWebhookPayload'
    WebhookPing:
      properties:
        webhook_id:
          type: string
      required:
      - webhook_id
      type: object
    WebhookRuling:
      properties:
        id:
          description: The dispute's.
          type: string
        accusation_id:
          type: string
        status:
          description: 'Known: `stands`, `overturned`.'
          type: string
          x-extensible-enum:
          - stands
          - overturned
        remedy:
          description: 'Known: `none`, `adjust`, `void`.'
          type: string
          x-extensible-enum:
          - none
          - adjust
          - void
        reason:
          type: string
      required:
      - id
      - accusation_id
      - status
      - remedy
      - reason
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
          description: A player's. With physical cards a `table` has one too if its
            user plays.
          nullable: true
          type: integer
        is_host:
          type: boolean
      required:
      - role
      - seat
      - is_host
      type: object
    YourTurn:
      description: It is your move, and you are not connected to the match.
      properties:
        match_id:
          type: string
        game:
          description: 'Known: `moth`, `banana`.'
          type: string
          x-extensible-enum:
          - moth
          - banana
        turn:
          description: The turn or the round.
          type: integer
        deadline:
          format: date-time
          nullable: true
          type: string
      required:
      - match_id
      - game
      - turn
      - deadline
      type: object
    YourTurnNotice:
      description: It is your move, and you are not connected to the match.
      properties:
        seq:
          description: Rises by one with each notice of yours.
          type: integer
        type:
          enum:
          - your_turn
          type: string
        at:
          format: date-time
          type: string
        read:
          type: boolean
        data:
          $ref: '#/components/schemas/YourTurn'
      required:
      - seq
      - type
      - at
      - read
      - data
      type: object
    YourTurnPayload:
      description: It is your move, and you are not connected to the match.
      properties:
        type:
          enum:
          - your_turn
          type: string
        timestamp:
          description: When it happened, however late it arrives.
          format: date-time
          type: string
        match:
          description: Null unless the notice is about a match that you are in.
          anyOf:
          - $ref: '#/components/schemas/WebhookMatch'
          - type: object
            nullable: true
            enum:
            - null
        seq:
          description: The notice's number among yours. Deliveries may arrive out
            of order.
          type: integer
        data:
          $ref: '#/components/schemas/YourTurn'
      required:
      - type
      - timestamp
      - match
      - seq
      - data
      type: object
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
servers:
- url: /
  description: The server that gave this document.
