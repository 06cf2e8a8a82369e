#include "scenes/gltf.hpp"

#include <fmt/format.h>
#include <tiny_gltf.h>

#include <algorithm>
#include <cstring>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <map>

namespace yardstick {

using namespace glm;

namespace {

void require(bool condition, const std::string& fault) {
    if (!condition) throw std::runtime_error(fault);
}

class Loader {
public:
    std::vector<Object> load(const std::filesystem::path& file) && {
        std::string error, warning;
        if (!tinygltf::TinyGLTF().LoadASCIIFromFile(&model_, &error, &warning, file.string()))
            throw std::runtime_error(error.substr(0, error.find('\n')));
        require(!model_.scenes.empty(), "it has no scene");
        for (const int node : model_.scenes.at(std::max(model_.defaultScene, 0)).nodes) addNode(node, dmat4(1));
        require(!objects_.empty(), "its scene has no mesh");
        return std::move(objects_);
    }

private:
    template <class T>
    std::vector<T> read(int index) const {
        const auto& accessor = model_.accessors.at(index);
        const auto& view = model_.bufferViews.at(accessor.bufferView);
        const auto& bytes = model_.buffers.at(view.buffer).data;
        const size_t first = view.byteOffset + accessor.byteOffset, stride = accessor.ByteStride(view);
        const size_t size = size_t(tinygltf::GetComponentSizeInBytes(accessor.componentType)) *
                            tinygltf::GetNumComponentsInType(accessor.type);
        require(accessor.count != 0 && first + (accessor.count - 1) * stride + size <= bytes.size(),
                fmt::format("accessors[{}] does not fit its buffer", index));
        std::vector<T> values(accessor.count, T(0));  // Narrower little-endian indices widen into the zeros.
        for (size_t i = 0; i < values.size(); ++i)
            std::memcpy(static_cast<void*>(&values[i]), &bytes[first + i * stride], std::min(size, sizeof(T)));
        return values;
    }

    std::shared_ptr<Texture> texture(int index, bool srgb) {
        if (index < 0) return nullptr;
        auto& cached = textures_[{index, srgb}];
        const auto& image = model_.images.at(model_.textures.at(index).source);
        require(!image.image.empty(), fmt::format("the texture {} is missing", image.uri));
        const int bytes = image.bits / 8;
        if (!cached)
            cached = std::make_shared<Texture>(ivec2(image.width, image.height), [&](ivec2 p) {
                const auto* high = &image.image[(size_t(p.y) * image.width + p.x) * 4 * bytes + bytes - 1];
                const vec4 value = vec4(high[0], high[bytes], high[2 * bytes], high[3 * bytes]) / 255.0F;
                return srgb ? convertSRGBToLinear(value) : value;
            });
        return cached;
    }

    Material material(int index) {
        if (index < 0) return {};
        const auto& source = model_.materials.at(index);
        const auto& pbr = source.pbrMetallicRoughness;
        Material result{.color = make_vec4(pbr.baseColorFactor.data()),
                        .roughness = float(pbr.roughnessFactor),
                        .metal = float(pbr.metallicFactor),
                        .colorMap = texture(pbr.baseColorTexture.index, true),
                        .normalMap = texture(source.normalTexture.index, false),
                        .roughMetalMap = texture(pbr.metallicRoughnessTexture.index, false)};
        if (source.alphaMode == "MASK") result.alpha = Alpha::mask;
        if (source.alphaMode == "BLEND") result.alpha = Alpha::blend;
        return result;
    }

    void addNode(int index, dmat4 toWorld) {
        const auto& node = model_.nodes.at(index);
        const auto& q = node.rotation;
        if (!node.matrix.empty()) toWorld *= make_mat4(node.matrix.data());
        if (!node.translation.empty()) toWorld = translate(toWorld, make_vec3(node.translation.data()));
        if (!q.empty()) toWorld *= mat4_cast(dquat(q[3], q[0], q[1], q[2]));
        if (!node.scale.empty()) toWorld = scale(toWorld, make_vec3(node.scale.data()));
        if (node.mesh >= 0)
            for (const auto& primitive : model_.meshes.at(node.mesh).primitives) addPrimitive(primitive, toWorld);
        for (const int child : node.children) addNode(child, toWorld);
    }

    void addPrimitive(const tinygltf::Primitive& primitive, const mat4& toWorld) {
        const auto& attributes = primitive.attributes;
        require(attributes.contains("POSITION") && attributes.contains("NORMAL") && primitive.indices >= 0,
                "a mesh lacks positions, normals or indices");
        Mesh mesh{read<vec3>(attributes.at("POSITION")), read<vec3>(attributes.at("NORMAL")), {}, {}};
        if (attributes.contains("TEXCOORD_0")) mesh.uvs = read<vec2>(attributes.at("TEXCOORD_0"));
        mesh.uvs.resize(mesh.positions.size());
        for (vec3& position : mesh.positions) position = toWorld * vec4(position, 1);
        for (vec3& normal : mesh.normals) normal = normalize(transpose(inverse(mat3(toWorld))) * normal);
        const auto indices = read<unsigned>(primitive.indices);
        require(std::ranges::max(indices) < std::min(mesh.positions.size(), mesh.normals.size()),
                "a mesh has an index beyond its vertices");
        for (size_t i = 0; i + 2 < indices.size(); i += 3)
            mesh.triangles.push_back({indices[i], indices[i + 1], indices[i + 2]});
        objects_.push_back({std::move(mesh), material(primitive.material)});
    }

    tinygltf::Model model_;
    std::vector<Object> objects_;
    std::map<std::pair<int, bool>, std::shared_ptr<Texture>> textures_;
};

}  // namespace

std::vector<Object> loadGltf(const std::filesystem::path& file) {
    try {
        return Loader().load(file);
    } catch (const std::exception& error) {
        throw std::runtime_error(
            fmt::format("--models: {}: {}: copy the whole model again, as docs/yardstick.md describes", file.string(),
                        error.what()));
    }
}

}  // namespace yardstick
