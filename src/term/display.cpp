#include "term/display.h"

#include "term/pictures/kitty_sender.h"
#include "term/pictures/sixel_sender.h"
#include "term/sequences.h"
#include "term/tty.h"

#include <algorithm>
#include <utility>

namespace sokotty::term {
namespace {

std::unique_ptr<PictureSender> sender_for(const PictureRoute& route) {
    if (route.protocol == Protocol::sixel)
        return std::make_unique<SixelSender>();
    // The alternate screen has a memory of its own, but the panes of tmux share one.
    return std::make_unique<KittySender>(route.protocol == Protocol::placeholders,
                                         route.is_through_tmux ? ImageId::random() : ImageId());
}

} // namespace

void Display::set_route(std::optional<PictureRoute> route) {
    if (route == route_)
        return;
    if (sender_ && route_->is_through_tmux) { // Another terminal may be there now, and print it.
        removal_owed_ += std::exchange(sender_, nullptr)->removal();
    } else if (sender_) {
        remove_pictures();
        invalidate();
    }
    route_ = route;
    tunnel_ = {};
    link_watch_ = {};
    if (route_ && route_->is_through_tmux)
        remove_pictures();
}

std::optional<PictureRoute> Display::route() const {
    std::optional<PictureRoute> route = route_;
    if (route)
        route->is_slow = link_watch_.is_slow(route->is_slow);
    return route;
}

void Display::remove_pictures() {
    if (!route_)
        return;
    std::string commands = sender_ ? std::exchange(sender_, nullptr)->removal() : "";
    if (route_->is_through_tmux)
        commands = tunnel_.send(std::exchange(removal_owed_, {}) + commands,
                                std::chrono::steady_clock::now());
    Tty::write(commands);
}

void Display::resend_pictures() {
    if (route_ && route_->protocol == Protocol::sixel && sender_)
        sender_ = sender_for(*route_);
}

std::size_t Display::draw(const CellBuffer& frame, Abilities abilities, Instant now) {
    curses_.forget_pairs_if_many();
    if (curses_.will_clear()) // Terminals differ in what survives that.
        remove_pictures();
    const bool has_pictures = route_ && !frame.pictures().empty();
    if (has_pictures && !sender_)
        sender_ = sender_for(*route_);
    backlog_.set_limit(has_pictures && !route()->is_slow ? route_->demand().bytes_in_flight()
                                                         : Backlog::usual_limit);
    std::size_t bytes = 0;
    if (sender_) {
        bytes = draw_with_pictures(frame, abilities, now);
    } else {
        bytes = curses_.prepare(frame, abilities);
        send(bytes, {}, true);
    }
    if (backlog_.sent(bytes, now))
        Tty::write(Backlog::request);
    return bytes;
}

std::size_t Display::draw_with_pictures(const CellBuffer& frame, Abilities abilities, Instant now) {
    const bool relayed = route_->is_through_tmux;
    const std::size_t room = relayed ? route_->demand().bytes_in_flight() : backlog_.room();
    std::size_t bytes = 0;
    // The clearing comes first, with stand-ins for the pictures, since it might wipe an upload.
    if (curses_.will_clear()) {
        bytes = curses_.prepare(sender_->text_of(frame), abilities);
        send(bytes, {}, true);
    }
    const PictureSender::Uploads uploads = sender_->upload(frame, room);
    Tty::write(relayed ? tunnel_.send(uploads.commands, now) : uploads.commands);
    bytes += uploads.commands.size();
    if (!uploads.are_complete || tunnel_.is_waiting())
        return bytes; // The frame before stays meanwhile.

    const std::size_t text_bytes = curses_.prepare(sender_->text_of(frame), abilities);
    std::string pictures = sender_->show(frame, curses_.cells_at_risk(), room);
    if (relayed)
        pictures = tunnel_.send(pictures, now);
    send(text_bytes, pictures,
         frame.pictures().empty() ||
             (route_->protocol == Protocol::placeholders && frame.sprites().empty()));
    return bytes + text_bytes + pictures.size();
}

void Display::send(std::size_t text_bytes, const std::string& pictures, bool may_scroll) {
    constexpr std::size_t one_packet = 1400; // Less than this cannot be seen half drawn.
    const bool is_large = text_bytes + pictures.size() > one_packet;
    if (is_large)
        Tty::write(begin_update);
    curses_.send(may_scroll);
    if (!pictures.empty())
        Tty::write(pictures + cursor_to(curses_.cursor()));
    if (is_large)
        Tty::write(end_update);
}

void Display::request_receipt(Instant now) {
    backlog_.requested(now);
    Tty::write(Backlog::request);
}

void Display::take(const Reply& reply, Instant now) {
    // tmux gives its receipts at once, whatever the link beyond it is like.
    const bool is_receipt = reply.kind == Reply::Kind::status;
    const std::optional<Delivery> delivery =
        is_receipt ? backlog_.answered(now) : tunnel_.take(reply);
    if (delivery && route_ && is_receipt != route_->is_through_tmux)
        link_watch_.arrived(*delivery, now, route_->demand());
}

std::optional<Instant> Display::deadline() const {
    return earliest(backlog_.deadline(), tunnel_.deadline());
}

void Display::expire(Instant now) {
    backlog_.expire(now);
    Tty::write(tunnel_.expire(now));
}

void Display::resize(ScreenSize size) {
    curses_.resize(size);
    invalidate();
}

void Display::enter(ScreenSize size) {
    curses_.resize(size);
    curses_.enter();
}

} // namespace sokotty::term
