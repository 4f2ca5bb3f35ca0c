#pragma once

// Linking librsvg, libqpdf and libzip, with all that they link in turn, would add a third to the time of a
// small command, and most commands call none of them. So each is loaded at its first call.

#include <QtGlobal>

#include <atomic>
#include <stdexcept>

namespace elbowroom {

/// The installation lacks a library, or a function of it.
struct LibraryError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A C function of the library with that name or path, or of one that it links. Throws LibraryError.
QFunctionPointer loadFunction(const char* library, const char* name);

template <class Signature>
class DelayLoaded;

template <class Result, class... Parameters>
class DelayLoaded<Result(Parameters...)> {
public:
    constexpr DelayLoaded(const char* library, const char* name) : library_(library), name_(name) {}

    Result operator()(Parameters... arguments) {
        if (!function_.load())
            function_ = reinterpret_cast<Function>(loadFunction(library_, name_));
        return function_.load()(arguments...);
    }

private:
    using Function = Result (*)(Parameters...);

    const char* library_;
    const char* name_;
    std::atomic<Function> function_ = nullptr;
};

} // namespace elbowroom

/// Hides a library's function, within the current namespace, behind an object that is called in the same way.
#define ELBOWROOM_DELAY_LOAD(library, function)                                                              \
    inline constinit DelayLoaded<decltype(::function)> function(library, #function)
