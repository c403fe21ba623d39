// boardgame.io on PostgreSQL: node server.cjs DATABASE_URL. Prints its port once it serves.
const { PostgresStore } = require("bgio-postgres");
const { Server } = require("boardgame.io/server");
const moth = require("./moth.cjs");

// Sequelize's defaults would log every query and share five connections among all matches.
const db = new PostgresStore(process.argv[2], { logging: false, pool: { max: 16, idle: 600_000 } });

// `port` goes to Node's `listen` as it is, and a bare number would open every interface.
Server({ games: [moth], db, origins: [] })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`port ${appServer.address().port}`));

// A benchmark that was killed leaves no server behind.
process.stdin.on("end", () => process.exit()).resume();
