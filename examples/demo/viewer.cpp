#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <glm/common.hpp>

#include "gui.hpp"
#include "modes.hpp"

namespace demo {
namespace {

ImVec2 toImGui(glm::vec2 v) { return {v.x, v.y}; }
glm::vec2 toGlm(ImVec2 v) { return {v.x, v.y}; }

/// `names` are in the order of the enumerators.
template <class Enum>
void combo(const char* label, Enum& value, std::initializer_list<const char*> names) {
    auto index = static_cast<int>(value);
    ImGui::Combo(label, &index, names.begin(), static_cast<int>(names.size()));
    value = static_cast<Enum>(index);
}

class Viewer {
public:
    Viewer(Window& window, const Choices& choices)
        : window_(&window),
          gui_(window),
          choices_(choices),
          plain_(window.device(), scene_),
          resolved_(window.device(), scene_) {}

    [[nodiscard]] const Choices& choices() const { return choices_; }

    void drawFrame(glm::uvec2 size) {
        gui_.beginFrame();
        followMouse();
        panel();
        render(size);
        drawPictures(glm::vec2(0), 1, VK_FILTER_LINEAR);
        if (choices_.magnifier) {
            drawMagnifier();
        }
        gui_.endFrame();
        window_->present([&](VkCommandBuffer commands) { gui_.record(commands, size); });
        glfwSetWindowTitle(window_->handle(), fmt::format("taakit {}x{} frame {}", size.x, size.y, ++frames_).c_str());
    }

private:
    void followMouse() {
        const ImGuiIO& io = ImGui::GetIO();
        const glm::vec2 place = toGlm(io.MousePos) / toGlm(io.DisplaySize);
        if (io.WantCaptureMouse) {
            return;
        }
        if (place == glm::clamp(place, 0.0F, 1.0F)) {
            choices_.render.focus = place;
        }
        if (ImGui::IsMouseDragging(ImGuiMouseButton_Left, 0) && !ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
            constexpr float radiansAPixel = 0.005F;
            orbit_.yaw -= radiansAPixel * io.MouseDelta.x;
            orbit_.pitch = std::clamp(orbit_.pitch + radiansAPixel * io.MouseDelta.y, 0.0F, 1.4F);
        }
        orbit_.distance = std::clamp(orbit_.distance * std::pow(0.92F, io.MouseWheel), 1.5F, 20.0F);
    }

    void panel() {
        RenderSettings& render = choices_.render;
        taakit::Settings& taa = render.taa;
        ImGui::SetNextWindowPos({8, 8}, ImGuiCond_Once);
        ImGui::Begin("taakit", nullptr, ImGuiWindowFlags_AlwaysAutoResize);
        ImGui::PushItemWidth(120);
        for (const auto& [label, show] : {std::pair{"Off", Show::off}, {"TAA", Show::taa}, {"Split", Show::split}}) {
            if (ImGui::RadioButton(label, choices_.show == show)) {
                choices_.show = show;
            }
            ImGui::SameLine();
        }
        ImGui::TextDisabled(" %.0f fps", static_cast<double>(ImGui::GetIO().Framerate));
        combo("Preset", taa.preset, {"quality", "fast"});
        combo("Stage", taa.stage, {"compute", "fragment"});
        ImGui::SliderFloat("History length", &taa.historyLength, 1, 128, "%.0f frames");
        ImGui::SliderFloat("Clip width", &taa.clipWidth, 0.25F, 4, "%.2f", ImGuiSliderFlags_Logarithmic);
        ImGui::SliderFloat("Sharpness", &taa.sharpness, 0, 1, "%.2f");
        combo("Debug view", taa.debugView, {"none", "history weight", "rejection", "motion"});
        ImGui::Separator();

        ImGui::Checkbox("Jitter", &choices_.jitter);
        combo("Pattern", taa.jitter.pattern, {"Halton", "disk", "2x2 grid"});
        ImGui::SliderFloat("Amount", &taa.jitter.amount, 0, 2, "%.2f px");
        const taakit::Frame& frame = (choices_.show == Show::off ? plain_ : resolved_).frame();
        ImGui::TextUnformatted(fmt::format("Frame {}, cycle of {}\nOffset {:+.2f} {:+.2f} px", frame.sinceCut,
                                           frame.cycleLength, frame.jitter.x, frame.jitter.y)
                                   .c_str());
        ImGui::Separator();

        ImGui::Checkbox("Rate map follows the mouse", &render.rateMap);
        ImGui::BeginDisabled(render.rateMap);
        ImGui::SliderFloat("Upscale", &render.upscale, 1, 3, "%.2fx");
        ImGui::Checkbox("Dynamic resolution", &render.dynamicResolution);
        ImGui::EndDisabled();
        ImGui::Checkbox("4x MSAA", &render.raster.msaa);
        ImGui::SameLine();
        ImGui::Checkbox("Centroid", &render.raster.centroid);
        combo("Mips", render.raster.mips, {"prefiltered", "plain", "none"});
        combo("8x anisotropy", render.raster.anisotropy, {"auto", "off", "on"});
        combo("Motion", choices_.motion, {"still", "object", "all"});
        ImGui::Text("Rendering %ux%u", frame.size.width, frame.size.height);
        ImGui::Separator();

        ImGui::Checkbox("Magnifier", &choices_.magnifier);
        ImGui::SameLine();
        if (ImGui::Button("Reset all")) {
            choices_ = {};
            orbit_ = {};
        }
        ImGui::TextDisabled("Drag to orbit, scroll to zoom");
        ImGui::PopItemWidth();
        ImGui::End();
    }

    void render(glm::uvec2 size) {
        // Time slows on a software renderer, where real speed would leave nothing to reproject.
        const float step = std::min(60 * ImGui::GetIO().DeltaTime, 2.0F);
        ballTime_ += choices_.motion != Motion::still ? step : 0;
        cameraTime_ += choices_.motion == Motion::all ? step : 0;
        Pose pose = poseAt(ballTime_, Motion::object);
        pose.camera = swayed(orbit_, cameraTime_);

        RenderSettings settings = choices_.effective();
        settings.taa.enabled = choices_.show != Show::off;
        if (settings.taa.enabled) {
            resolved_.render(settings, size, pose);
        }
        if (choices_.show != Show::taa) {
            settings.taa.enabled = false;
            plain_.render(settings, size, pose);
        }
    }

    /// Draws the screen's content `zoom` times its size, with its top-left corner at `origin`.
    void drawPictures(glm::vec2 origin, float zoom, VkFilter filter) {
        ImDrawList& list = *ImGui::GetBackgroundDrawList();
        const glm::vec2 size = zoom * toGlm(ImGui::GetIO().DisplaySize);
        if (choices_.show != Show::off) {
            drawOutput(resolved_, origin, size, filter);
        }
        if (choices_.show == Show::off) {
            drawOutput(plain_, origin, size, filter);
        }
        if (choices_.show == Show::split) {
            const glm::vec2 middle = origin + glm::vec2(size.x / 2, 0);
            const glm::vec2 foot = middle + glm::vec2(0, size.y);
            list.PushClipRect(toImGui(origin), toImGui(foot), true);
            drawOutput(plain_, origin, size, filter);
            list.PopClipRect();
            list.AddLine(toImGui(middle), toImGui(foot), IM_COL32_BLACK);
            list.AddText(toImGui(middle + glm::vec2(-28, 6)), IM_COL32_BLACK, "Off  TAA");
        }
    }

    /// One quad a zone undoes the rate map.
    void drawOutput(Renderer& renderer, glm::vec2 origin, glm::vec2 size, VkFilter filter) {
        const taakit::Settings& settings = renderer.frame().settings;
        const bool isColor = !settings.enabled || settings.debugView == taakit::DebugView::none;
        const auto texture = (ImTextureID)gui_.texture(renderer.output(), filter, isColor);
        const Zones& zones = renderer.outputZones();
        const glm::vec2 scale = size / glm::vec2(zones.screenSize());
        const glm::vec2 texels = zones.physicalSize();
        for (const Zones::Zone& zone : zones.list()) {
            ImGui::GetBackgroundDrawList()->AddImage(
                texture, toImGui(origin + zone.screenFrom * scale), toImGui(origin + zone.screenTo * scale),
                toImGui(zone.physicalFrom / texels), toImGui(zone.physicalTo / texels));
        }
    }

    void drawMagnifier() {
        constexpr float zoom = 6;
        constexpr float side = 240;
        ImDrawList& list = *ImGui::GetBackgroundDrawList();
        const glm::vec2 display = toGlm(ImGui::GetIO().DisplaySize);
        const glm::vec2 to = display - 8.0F;
        const glm::vec2 from = to - side;
        list.PushClipRect(toImGui(from), toImGui(to));
        list.AddRectFilled(toImGui(from), toImGui(to), IM_COL32_BLACK);
        drawPictures(from + side / 2 - zoom * glm::floor(choices_.render.focus * display), zoom, VK_FILTER_NEAREST);
        list.PopClipRect();
        list.AddRect(toImGui(from), toImGui(to), IM_COL32_WHITE);
    }

    Window* window_;
    Gui gui_;
    Choices choices_;
    Scene scene_ = makeScene();
    Renderer plain_;
    Renderer resolved_;
    Camera orbit_;
    float ballTime_ = 0;
    float cameraTime_ = 0;
    uint64_t frames_ = 0;
};

}  // namespace

void view(const gpu::DeviceOptions& deviceOptions, const Options& options) {
    Window window(options.size, deviceOptions);
    glfwSetKeyCallback(window.handle(), [](GLFWwindow* handle, int key, int, int, int) {
        if (key == GLFW_KEY_ESCAPE) {
            glfwSetWindowShouldClose(handle, GLFW_TRUE);
        }
    });
    Viewer viewer(window, options.choices);
    while (const auto size = window.nextFrame()) {
        viewer.drawFrame(*size);
    }
    saveChoices(viewer.choices(), options.settingsFile);
    requireSilence(window.device());
}

}  // namespace demo
