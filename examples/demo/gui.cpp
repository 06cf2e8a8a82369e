#include "gui.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>

#include <glm/common.hpp>

#include "guiFragment.spv.hpp"
#include "guiVertex.spv.hpp"

namespace demo {
namespace {

struct Constants {
    glm::vec2 displaySize;
    uint32_t toneMap;
};

/// Concatenates one member of all the draw lists into `buffer`, which grows as needed.
template <class Element>
void gather(const gpu::Device& device, gpu::Buffer& buffer, VkBufferUsageFlags usage,
            ImVector<Element> ImDrawList::*member) {
    const ImDrawData& data = *ImGui::GetDrawData();
    std::vector<Element> all;
    for (int i = 0; i < data.CmdListsCount; ++i) {
        const ImVector<Element>& part = data.CmdLists[i]->*member;
        all.insert(all.end(), part.begin(), part.end());
    }
    const auto bytes = std::as_bytes(std::span(all));
    if (buffer.bytes().size() <= bytes.size()) {
        buffer = gpu::Buffer(device, 2 * bytes.size() + 4, usage);
    }
    buffer.write(bytes);
}

}  // namespace

Gui::Gui(const Window& window)
    : window_(&window),
      layout_(window.device(), {VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER}, sizeof(Constants)),
      pipeline_(window.pass().makePipeline({.layout = layout_.handle(),
                                            .vertexShader = guiVertex,
                                            .fragmentShader = guiFragment,
                                            .vertexSize = sizeof(ImDrawVert),
                                            .attributes = {{0, 0, VK_FORMAT_R32G32_SFLOAT, offsetof(ImDrawVert, pos)},
                                                           {1, 0, VK_FORMAT_R32G32_SFLOAT, offsetof(ImDrawVert, uv)},
                                                           {2, 0, VK_FORMAT_R8G8B8A8_UNORM, offsetof(ImDrawVert, col)}},
                                            .alphaBlend = true})),
      linear_(gpu::makeSampler(window.device(), VK_FILTER_LINEAR)),
      nearest_(gpu::makeSampler(window.device(), VK_FILTER_NEAREST)) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    unsigned char* texels = nullptr;
    glm::ivec2 size;
    ImGui::GetIO().Fonts->GetTexDataAsRGBA32(&texels, &size.x, &size.y);
    font_ = gpu::Image(window.device(), {.width = static_cast<uint32_t>(size.x),
                                         .height = static_cast<uint32_t>(size.y),
                                         .format = VK_FORMAT_R8G8B8A8_UNORM});
    gpu::upload(window.device(), font_, std::span(texels, font_.byteSize()));

    // So that a click shorter than a slow frame is still seen.
    glfwSetInputMode(window.handle(), GLFW_STICKY_MOUSE_BUTTONS, GLFW_TRUE);
    glfwSetScrollCallback(window.handle(),
                          [](GLFWwindow*, double, double y) { ImGui::GetIO().MouseWheel += static_cast<float>(y); });
}

Gui::~Gui() {
    glfwSetScrollCallback(window_->handle(), nullptr);
    ImGui::DestroyContext();
}

void Gui::beginFrame() {
    ImGuiIO& io = ImGui::GetIO();
    textures_.clear();
    io.Fonts->SetTexID((ImTextureID)texture(font_, VK_FILTER_LINEAR, false));

    glm::ivec2 size;
    glm::dvec2 cursor;
    glfwGetWindowSize(window_->handle(), &size.x, &size.y);
    glfwGetCursorPos(window_->handle(), &cursor.x, &cursor.y);
    io.DisplaySize = {static_cast<float>(std::max(size.x, 1)), static_cast<float>(std::max(size.y, 1))};
    io.MousePos = {static_cast<float>(cursor.x), static_cast<float>(cursor.y)};
    io.MouseDown[0] = glfwGetMouseButton(window_->handle(), GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS;
    const double before = std::exchange(lastTime_, glfwGetTime());
    io.DeltaTime = std::max(static_cast<float>(lastTime_ - before), 1e-6F);
    ImGui::NewFrame();
}

uintptr_t Gui::texture(const gpu::Image& image, VkFilter filter, bool toneMap) {
    textures_.push_back(
        {layout_.makeSet({gpu::sampled(image, filter == VK_FILTER_LINEAR ? linear_ : nearest_)}), toneMap});
    return textures_.size();
}

void Gui::endFrame() {
    ImGui::Render();
    gather(window_->device(), vertices_, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, &ImDrawList::VtxBuffer);
    gather(window_->device(), indices_, VK_BUFFER_USAGE_INDEX_BUFFER_BIT, &ImDrawList::IdxBuffer);
}

void Gui::record(VkCommandBuffer commands, glm::uvec2 framebufferSize) const {
    const ImDrawData& data = *ImGui::GetDrawData();
    const glm::vec2 displaySize(data.DisplaySize.x, data.DisplaySize.y);
    const auto toPixels = [&](float x, float y) {
        return glm::ivec2(
            glm::round(glm::clamp(glm::vec2(x, y) / displaySize, 0.0F, 1.0F) * glm::vec2(framebufferSize)));
    };
    VkBuffer vertices = vertices_.handle();
    const VkDeviceSize start = 0;
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline_);
    vkCmdBindVertexBuffers(commands, 0, 1, &vertices, &start);
    static_assert(sizeof(ImDrawIdx) == 2 || sizeof(ImDrawIdx) == 4);
    vkCmdBindIndexBuffer(commands, indices_.handle(), 0,
                         sizeof(ImDrawIdx) == 2 ? VK_INDEX_TYPE_UINT16 : VK_INDEX_TYPE_UINT32);
    gpu::setViewport(commands, {{0, 0}, {framebufferSize.x, framebufferSize.y}});

    uint32_t firstIndex = 0;
    int firstVertex = 0;
    for (int i = 0; i < data.CmdListsCount; ++i) {
        const ImDrawList& list = *data.CmdLists[i];
        for (const ImDrawCmd& draw : list.CmdBuffer) {
            const glm::ivec2 corner = toPixels(draw.ClipRect.x, draw.ClipRect.y);
            const glm::uvec2 size = glm::max(toPixels(draw.ClipRect.z, draw.ClipRect.w) - corner, 0);
            const VkRect2D scissor{{corner.x, corner.y}, {size.x, size.y}};
            const Texture& texture = textures_.at((uintptr_t)draw.GetTexID() - 1);
            vkCmdSetScissor(commands, 0, 1, &scissor);
            layout_.bind(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, texture.set);
            layout_.push(commands, Constants{displaySize, texture.toneMap ? 1U : 0U});
            vkCmdDrawIndexed(commands, draw.ElemCount, 1, firstIndex + draw.IdxOffset, firstVertex, 0);
        }
        firstIndex += static_cast<uint32_t>(list.IdxBuffer.Size);
        firstVertex += list.VtxBuffer.Size;
    }
}

}  // namespace demo
