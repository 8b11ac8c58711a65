const ON_GITHUB = `
  alecthomas/kong aws/aws-sdk-go aws/aws-sdk-go-v2 boltdb/bolt burntsushi/toml cenkalti/backoff
  cespare/xxhash charmbracelet/bubbletea charmbracelet/lipgloss davecgh/go-spew dgraph-io/badger
  docker/docker dustin/go-humanize fatih/color fsnotify/fsnotify gin-gonic/gin go-chi/chi
  go-git/go-git go-logr/logr go-playground/validator go-redis/redis go-resty/resty
  go-sql-driver/mysql gofiber/fiber gofrs/uuid gogo/protobuf golang-jwt/jwt golang/mock
  golang/protobuf google/go-cmp google/go-github google/uuid gorilla/mux gorilla/websocket
  grpc-ecosystem/grpc-gateway hashicorp/go-multierror jackc/pgx jmoiron/sqlx joho/godotenv
  json-iterator/go klauspost/compress labstack/echo lib/pq mattn/go-isatty mattn/go-sqlite3
  miekg/dns mitchellh/mapstructure modelcontextprotocol/go-sdk nats-io/nats.go onsi/ginkgo
  onsi/gomega openai/openai-go pelletier/go-toml pkg/errors prometheus/client_golang
  redis/go-redis robfig/cron rs/cors rs/zerolog samber/lo segmentio/kafka-go shopspring/decimal
  sirupsen/logrus spf13/afero spf13/cast spf13/cobra spf13/pflag spf13/viper stretchr/testify
  tidwall/gjson urfave/cli valyala/fasthttp`;

const ELSEWHERE = `
  go.etcd.io/bbolt go.mongodb.org/mongo-driver go.opentelemetry.io/otel go.uber.org/zap
  golang.org/x/crypto golang.org/x/net golang.org/x/oauth2 golang.org/x/sync golang.org/x/sys
  golang.org/x/text golang.org/x/tools google.golang.org/grpc google.golang.org/protobuf
  gopkg.in/yaml.v3 gorm.io/gorm k8s.io/client-go`;

const wordsOf = (text: string) => text.trim().split(/\s+/);

/** Widely used modules, in lower case. Go's proxy publishes no download counts to rank by. */
export const POPULAR_GO_MODULES = [
  ...wordsOf(ON_GITHUB).map((name) => `github.com/${name}`),
  ...wordsOf(ELSEWHERE),
];
