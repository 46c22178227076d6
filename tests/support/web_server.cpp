#include "support/web_server.h"

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

#include <cstdlib>

namespace sokotty::test {
namespace {

bool send_text(const Descriptor& client, const std::string& text) {
    return send(client.number(), text.data(), text.size(), MSG_NOSIGNAL) >= 0;
}

} // namespace

WebServer::WebServer(std::initializer_list<std::pair<const std::string, Page>> pages)
    : pages_(pages), listener_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    setenv("no_proxy", "127.0.0.1", 1);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* const generic = reinterpret_cast<sockaddr*>(&address);
    if (bind(listener_.number(), generic, size) != 0 || listen(listener_.number(), 8) != 0 ||
        getsockname(listener_.number(), generic, &size) != 0)
        fail_with_errno("the test's web server");
    port_ = ntohs(address.sin_port);
    thread_ = std::jthread([this](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            pollfd waiting{listener_.number(), POLLIN, 0};
            if (poll(&waiting, 1, 20) > 0)
                answer(Descriptor(accept4(listener_.number(), nullptr, nullptr, SOCK_CLOEXEC)));
        }
    });
}

std::string WebServer::url(const std::string& path) const {
    return "http://127.0.0.1:" + std::to_string(port_) + path;
}

void WebServer::answer(const Descriptor& client) const {
    std::string request;
    while (!request.ends_with("\r\n\r\n")) {
        if (client.read_more(request) <= 0)
            return;
    }
    const std::size_t start = request.find(' ') + 1;
    const auto found = pages_.find(request.substr(start, request.find(' ', start) - start));
    const Page page = found != pages_.end() ? found->second : Page{"", "404 Not Found"};
    bool listening = send_text(client, "HTTP/1.0 " + page.head + "\r\n\r\n" + page.body);
    while (listening && page.ending != Page::Ending::closes)
        listening = page.ending == Page::Ending::repeats ? send_text(client, page.body)
                                                         : client.read_more(request) > 0;
}

} // namespace sokotty::test
