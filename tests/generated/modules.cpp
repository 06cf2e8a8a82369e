// What the shipped modules must not leave to a driver.
#include <functional>
#include <map>
#include <set>
#include <string>
#include <taakit/msl.hpp>
#include <taakit/spirv.hpp>

#include "support/catch.hpp"

using namespace taakit;

namespace {

using Words = std::span<const std::uint32_t>;
enum Opcode : std::uint16_t { opCapability = 17, opTypeArray = 28, opConstant = 43, opDecorate = 71 };

/// The operands of each instruction with that opcode.
std::vector<Words> find(Opcode opcode, Words module) {
    std::vector<Words> found;
    for (std::size_t at = 5; at < module.size(); at += module[at] >> 16U)
        if ((module[at] & 0xFFFFU) == opcode) found.push_back(module.subspan(at + 1, (module[at] >> 16U) - 1));
    return found;
}

/// The length of each array type, or 0 where it is not a plain constant.
std::set<std::uint32_t> arrayLengths(Words module) {
    std::map<std::uint32_t, std::uint32_t> constants;
    for (const Words constant : find(opConstant, module)) constants[constant[1]] = constant[2];
    std::set<std::uint32_t> lengths;
    for (const Words array : find(opTypeArray, module)) lengths.insert(constants[array[2]]);
    return lengths;
}

void forEachModule(const std::function<void(Words)>& check) {
    for (int program = 0; program <= static_cast<int>(Program::readBackMultisampled); ++program) {
        for (const EntryPoint entry : {EntryPoint::compute, EntryPoint::fragment, EntryPoint::fragmentWithDepth}) {
            CAPTURE(program, entry);
            for (const Precision precision : {Precision::floats, Precision::halves})
                if (const Words module = spirv(static_cast<Program>(program), entry, precision); !module.empty())
                    check(module);
        }
    }
}

}  // namespace

TEST_CASE("No shader leaves its precision to the driver") {
    static constexpr std::uint32_t relaxedPrecision = 0;
    forEachModule([](Words module) {
        REQUIRE_FALSE(find(opDecorate, module).empty());
        for (const Words decoration : find(opDecorate, module)) REQUIRE(decoration[1] != relaxedPrecision);
    });
}

TEST_CASE("Floats need no optional feature, and halves need shaderFloat16 alone") {
    static constexpr std::uint32_t shader = 1;
    static constexpr std::uint32_t float16 = 9;
    const auto [program, entry] = GENERATE(table<Program, EntryPoint>({
        {Program::resolveQuality, EntryPoint::compute},
        {Program::resolveQuality, EntryPoint::fragment},
        {Program::resolveQuality, EntryPoint::fragmentWithDepth},
        {Program::resolveFast, EntryPoint::compute},
        {Program::resolveFast, EntryPoint::fragment},
        {Program::resolveFast, EntryPoint::fragmentWithDepth},
        {Program::resolveQualityMapped, EntryPoint::compute},
        {Program::resolveFastMapped, EntryPoint::compute},
        {Program::resolveQualityMultisampled, EntryPoint::compute},
        {Program::resolveFastMultisampled, EntryPoint::compute},
        {Program::resolveQualityMappedMultisampled, EntryPoint::compute},
        {Program::resolveFastMappedMultisampled, EntryPoint::compute},
    }));
    CAPTURE(program, entry);
    const auto capabilities = [](Words module) {
        std::set<std::uint32_t> declared;
        for (const Words capability : find(opCapability, module)) declared.insert(capability[0]);
        return declared;
    };
    CHECK(capabilities(spirv(program, entry)) == std::set{shader});
    CHECK(capabilities(spirv(program, entry, Precision::halves)) == std::set{shader, float16});
}

TEST_CASE("No specialisation constant sizes an array, which older MoltenVK would leave at its default") {
    forEachModule([](Words module) { CHECK_FALSE(arrayLengths(module).contains(0)); });
}

TEST_CASE("Only the mapped programs have the larger tile, and only SPIR-V prefetches") {
    const auto [program, side] = GENERATE(table<Program, std::uint32_t>({{Program::resolveQuality, 18},
                                                                         {Program::resolveFast, 18},
                                                                         {Program::resolveQualityMapped, 22},
                                                                         {Program::resolveFastMapped, 22}}));
    CAPTURE(program);
    const Words module = spirv(program, EntryPoint::compute);
    const std::string source = msl(program, EntryPoint::compute);
    CHECK(*arrayLengths(module).rbegin() == side * side);
    const std::string entry = side == 18 ? "uint4" : "uint2";  // Two texels' halves, or one's.
    CHECK_THAT(source, ContainsSubstring("threadgroup array<" + entry + ", int(" + std::to_string(side * side) +
                                         ")> tileColors"));
    // What a prefetch fetches is compared with this, and nothing else is.
    constexpr std::uint32_t marker = 0x7FC12345;
    CHECK(std::count(module.begin(), module.end(), marker) == 1);
    CHECK_THAT(source, !ContainsSubstring(std::to_string(marker)));
}
