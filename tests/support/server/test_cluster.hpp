// Servers that share one real database, with the real service code on clocks and connections that a
// test controls.
#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "support/server/test_server.hpp"

namespace warren::service {

class TestCluster : private ClusterPeers {
 public:
  // A database that cannot be shared must have a size of 1. That server then runs by itself.
  TestCluster(std::unique_ptr<store::Database> database, int size,
              std::shared_ptr<Rulesets> rulesets);
  TestCluster(const TestCluster&) = delete;
  TestCluster& operator=(const TestCluster&) = delete;
  ~TestCluster() override;

  // `server` is taken modulo the number of servers. `sign_in` has further fields of the SignIn.
  FakeClient& connect(int server);
  FakeClient& signed_in(int server, const std::string& name, const std::string& sign_in = "");
  const v1::ServerMessage& ask(FakeClient& client, const std::string& request);
  // See run_admin_request().
  std::string admin_request(int server, const std::string& text);

  void settle();
  void wait(std::int64_t seconds);
  [[nodiscard]] Instant now();
  // Lets the server's waiting writes be stored but never reported, ends it with no warning, has its
  // lease run out, and starts it again.
  void crash(int server);

  settings::Settings settings;
  std::vector<std::string> xlogfile;  // The lines that any server has written.

 private:
  struct Node;
  class Relay;

  std::shared_ptr<WorldHandle> connect(const std::string& address, std::shared_ptr<Outbox> outbox,
                                       v1::Vouch vouch) override;
  Node& node_at(int server);
  void start(Node& node);
  void end_process(Node& node);
  bool run_tasks();
  bool run_jobs(Node& node);

  std::unique_ptr<store::Database> database_;
  std::shared_ptr<Rulesets> rulesets_;
  std::vector<std::unique_ptr<Node>> nodes_;
  std::vector<std::shared_ptr<FakeClient>> clients_;
  std::int64_t last_server_id_ = 0;
};

}  // namespace warren::service
