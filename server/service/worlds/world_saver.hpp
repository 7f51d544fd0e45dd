// Writes a world's changes to the store, and releases the output that waited for each write.
// One write is under way at a time, and whatever happens meanwhile gathers into the next.
#pragma once

#include <exception>
#include <memory>
#include <optional>
#include <string>

#include "service/base/server_context.hpp"
#include "service/persistence/journal_writer.hpp"

namespace warren::service {

class WorldSaver {
 public:
  // The owner of a saver. Each call is made on the world's strand.
  class Observer {
   public:
    virtual ~Observer() = default;

    // The saver holds the returned pointer during a write, so that the observer outlives the write.
    [[nodiscard]] virtual std::shared_ptr<void> keep_alive() = 0;
    // Null while the world is not in memory.
    [[nodiscard]] virtual WorldWithSeats* state_to_save() = 0;
    // The store cannot be written. Play must wait, and `retry` must be run at the time given.
    virtual void on_write_failed(bool was_paused, Instant retry_at, Task retry) = 0;
    // The write is stored, and its output is about to be released.
    virtual void on_write_done(const store::WorldChange& change, bool was_paused) = 0;
    // The output of a stored write has been released, and any next write has begun.
    virtual void on_output_released() = 0;
    // Nothing more can be stored, and all that was not stored has been dropped.
    virtual void on_writing_abandoned(bool was_paused) = 0;
    virtual void on_fault(const std::exception& error) = 0;
  };

  WorldSaver(Observer& observer, const ServerContext& context, Strand& strand, CommitBuffer& output,
             store::WorldId id, const std::string& name)
      : observer_(observer),
        context_(context),
        strand_(strand),
        output_(output),
        id_(id),
        name_(name) {}

  // `number` is that of the last record that the world includes.
  JournalWriter& start_journal(const store::Lease& lease, std::uint64_t number);
  void stop_journal() { journal_.reset(); }
  // Null when nothing more is to be written.
  [[nodiscard]] JournalWriter* journal() { return journal_ ? &*journal_ : nullptr; }

  // Starts to write all that has happened, unless a write is under way.
  void commit();
  // Ends a world that cannot be recovered. The store keeps a copy of its damaged records.
  void delete_as_damaged(const store::Lease& lease, const std::string& damage);
  // Lets the next change, and any before it, use the disk space that is kept for admin commands.
  void allow_reserve();
  // From now on a failed write is not tried again.
  void set_stopping() { is_stopping_ = true; }
  void set_is_in_store(bool is_in_store) { is_in_store_ = is_in_store; }

  [[nodiscard]] bool is_paused() const { return is_paused_; }
  [[nodiscard]] bool is_in_store() const { return is_in_store_; }
  // True if this saver has stored journal records since its last snapshot.
  [[nodiscard]] bool has_written_journal() const { return has_written_journal_; }

 private:
  void write();
  void on_result(const store::StoreResult<store::WriteResult>& result);
  void pause(const std::string& error);
  void abandon();

  Observer& observer_;
  const ServerContext& context_;
  Strand& strand_;
  CommitBuffer& output_;
  store::WorldId id_;
  const std::string& name_;
  std::optional<JournalWriter> journal_;
  std::optional<store::WorldChange> writing_;
  bool is_in_store_ = false;
  bool has_written_journal_ = false;
  bool is_paused_ = false;
  bool is_stopping_ = false;
};

}  // namespace warren::service
