/* Creates a Vulkan pipeline from files of SPIR-V, each named like NAME.vert.spv, and prints what the driver says of
 * each of its executables: a line "executable", then "NAME: VALUE" for each statistic, then the assembly. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <vulkan/vulkan.h>

#define COUNT(array) (sizeof(array) / sizeof(array)[0])
#define CHECK(call) check(call, #call)
#define EXTENSION(name) ((PFN_##name)vkGetDeviceProcAddr(device, #name))

enum { MOST_STAGES = 5, MOST_FACTS = 64, LARGEST_FILE = 1 << 20 };

static const VkPipelineCreateFlags CAPTURE =
    VK_PIPELINE_CREATE_CAPTURE_STATISTICS_BIT_KHR | VK_PIPELINE_CREATE_CAPTURE_INTERNAL_REPRESENTATIONS_BIT_KHR;

static VkDevice device;

static void check(VkResult result, const char *call) {
    if (result >= VK_SUCCESS) return;
    fprintf(stderr, "%s fails with %d\n", call, result);
    exit(1);
}

static void create_device(void) {
    VkApplicationInfo application = {VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_3};
    VkInstanceCreateInfo instance_info = {VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, .pApplicationInfo = &application};
    VkInstance instance;
    CHECK(vkCreateInstance(&instance_info, NULL, &instance));
    uint32_t count = 1;
    VkPhysicalDevice physical;
    CHECK(vkEnumeratePhysicalDevices(instance, &count, &physical));

    VkPhysicalDevicePipelineExecutablePropertiesFeaturesKHR executables = {
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PIPELINE_EXECUTABLE_PROPERTIES_FEATURES_KHR, .pipelineExecutableInfo = 1};
    VkPhysicalDeviceVulkan13Features recent = {
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES, &executables, .dynamicRendering = 1};
    VkPhysicalDeviceFeatures features = {.geometryShader = 1, .tessellationShader = 1};
    float priority = 1;
    VkDeviceQueueCreateInfo queue = {
        VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, .queueCount = 1, .pQueuePriorities = &priority};
    const char *extension = VK_KHR_PIPELINE_EXECUTABLE_PROPERTIES_EXTENSION_NAME;
    VkDeviceCreateInfo info = {
        VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO, &recent,
        .queueCreateInfoCount = 1, .pQueueCreateInfos = &queue,
        .enabledExtensionCount = 1, .ppEnabledExtensionNames = &extension,
        .pEnabledFeatures = &features};
    CHECK(vkCreateDevice(physical, &info, NULL, &device));
}

/* One layout serves all the shaders. */
static VkPipelineLayout create_layout(void) {
    VkDescriptorSetLayoutBinding bindings[] = {
        {0, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1, VK_SHADER_STAGE_ALL, NULL},
        {1, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, 1, VK_SHADER_STAGE_ALL, NULL},
        {2, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, 1, VK_SHADER_STAGE_ALL, NULL}};
    VkDescriptorSetLayoutCreateInfo set_info = {
        VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, .bindingCount = COUNT(bindings), .pBindings = bindings};
    VkDescriptorSetLayout set;
    CHECK(vkCreateDescriptorSetLayout(device, &set_info, NULL, &set));
    VkPipelineLayoutCreateInfo info = {
        VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, .setLayoutCount = 1, .pSetLayouts = &set};
    VkPipelineLayout layout;
    CHECK(vkCreatePipelineLayout(device, &info, NULL, &layout));
    return layout;
}

static VkPipelineShaderStageCreateInfo read_stage(const char *path) {
    /* In the order of the stages' bits. */
    const char *suffixes[] = {".vert.spv", ".tesc.spv", ".tese.spv", ".geom.spv", ".frag.spv", ".comp.spv"};
    VkPipelineShaderStageCreateInfo stage = {VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, .pName = "main"};
    for (size_t bit = 0; bit < COUNT(suffixes); bit++) {
        if (strstr(path, suffixes[bit])) stage.stage = 1 << bit;
    }
    static uint32_t code[LARGEST_FILE / 4];
    FILE *file = fopen(path, "rb");
    CHECK(file && stage.stage ? VK_SUCCESS : VK_ERROR_UNKNOWN);
    VkShaderModuleCreateInfo info = {
        VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = fread(code, 1, sizeof code, file), .pCode = code};
    fclose(file);
    CHECK(vkCreateShaderModule(device, &info, NULL, &stage.module));
    return stage;
}

static VkPipeline create_compute(VkPipelineShaderStageCreateInfo stage) {
    VkComputePipelineCreateInfo info = {
        VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO, .flags = CAPTURE, .stage = stage, .layout = create_layout()};
    VkPipeline pipeline;
    CHECK(vkCreateComputePipelines(device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline));
    return pipeline;
}

/* Draws triangles, or patches of three points, with one attribute into one colour target. */
static VkPipeline create_graphics(const VkPipelineShaderStageCreateInfo *stages, uint32_t count) {
    int tessellates = count > 1 && stages[1].stage == VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT;
    VkVertexInputBindingDescription binding = {.stride = 16};
    VkVertexInputAttributeDescription attribute = {.format = VK_FORMAT_R32G32B32A32_SFLOAT};
    VkPipelineVertexInputStateCreateInfo input = {
        VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
        .vertexBindingDescriptionCount = 1, .pVertexBindingDescriptions = &binding,
        .vertexAttributeDescriptionCount = 1, .pVertexAttributeDescriptions = &attribute};
    VkPipelineInputAssemblyStateCreateInfo assembly = {
        VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology = tessellates ? VK_PRIMITIVE_TOPOLOGY_PATCH_LIST : VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
    VkPipelineTessellationStateCreateInfo tessellation = {
        VK_STRUCTURE_TYPE_PIPELINE_TESSELLATION_STATE_CREATE_INFO, .patchControlPoints = 3};
    VkViewport viewport = {.width = 64, .height = 64, .maxDepth = 1};
    VkRect2D scissor = {.extent = {64, 64}};
    VkPipelineViewportStateCreateInfo viewports = {
        VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
        .viewportCount = 1, .pViewports = &viewport, .scissorCount = 1, .pScissors = &scissor};
    VkPipelineRasterizationStateCreateInfo rasterization = {
        VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1};
    VkPipelineMultisampleStateCreateInfo samples = {
        VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO, .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
    VkPipelineColorBlendAttachmentState target = {.colorWriteMask = 15};
    VkPipelineColorBlendStateCreateInfo blend = {
        VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO, .attachmentCount = 1, .pAttachments = &target};
    VkFormat format = VK_FORMAT_R8G8B8A8_UNORM;
    VkPipelineRenderingCreateInfo rendering = {
        VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO, .colorAttachmentCount = 1, .pColorAttachmentFormats = &format};
    VkGraphicsPipelineCreateInfo info = {
        VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO, &rendering, CAPTURE,
        .stageCount = count, .pStages = stages,
        .pVertexInputState = &input, .pInputAssemblyState = &assembly, .pTessellationState = &tessellation,
        .pViewportState = &viewports, .pRasterizationState = &rasterization, .pMultisampleState = &samples,
        .pColorBlendState = &blend, .layout = create_layout()};
    VkPipeline pipeline;
    CHECK(vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline));
    return pipeline;
}

static void print_statistics(const VkPipelineExecutableInfoKHR *executable) {
    VkPipelineExecutableStatisticKHR statistics[MOST_FACTS];
    uint32_t count = MOST_FACTS;
    for (uint32_t at = 0; at < count; at++) {
        statistics[at] = (VkPipelineExecutableStatisticKHR){.sType = VK_STRUCTURE_TYPE_PIPELINE_EXECUTABLE_STATISTIC_KHR};
    }
    CHECK(EXTENSION(vkGetPipelineExecutableStatisticsKHR)(device, executable, &count, statistics));
    for (uint32_t at = 0; at < count; at++) {
        printf("%s: %llu\n", statistics[at].name, (unsigned long long)statistics[at].value.u64);
    }
}

static void print_assembly(const VkPipelineExecutableInfoKHR *executable) {
    VkPipelineExecutableInternalRepresentationKHR texts[8];
    uint32_t count = COUNT(texts);
    for (uint32_t at = 0; at < count; at++) {
        texts[at] = (VkPipelineExecutableInternalRepresentationKHR){
            .sType = VK_STRUCTURE_TYPE_PIPELINE_EXECUTABLE_INTERNAL_REPRESENTATION_KHR,
            .dataSize = LARGEST_FILE, .pData = calloc(LARGEST_FILE + 1, 1)};
    }
    CHECK(EXTENSION(vkGetPipelineExecutableInternalRepresentationsKHR)(device, executable, &count, texts));
    for (uint32_t at = 0; at < count; at++) {
        if (!strcmp(texts[at].name, "Assembly")) fputs(texts[at].pData, stdout);
    }
}

int main(int argc, char **argv) {
    uint32_t count = argc - 1;
    CHECK(count >= 1 && count <= MOST_STAGES ? VK_SUCCESS : VK_ERROR_UNKNOWN);
    create_device();
    VkPipelineShaderStageCreateInfo stages[MOST_STAGES];
    for (uint32_t at = 0; at < count; at++) stages[at] = read_stage(argv[at + 1]);
    int is_compute = stages[0].stage == VK_SHADER_STAGE_COMPUTE_BIT;
    VkPipeline pipeline = is_compute ? create_compute(stages[0]) : create_graphics(stages, count);

    VkPipelineInfoKHR info = {VK_STRUCTURE_TYPE_PIPELINE_INFO_KHR, .pipeline = pipeline};
    CHECK(EXTENSION(vkGetPipelineExecutablePropertiesKHR)(device, &info, &count, NULL));
    for (uint32_t index = 0; index < count; index++) {
        VkPipelineExecutableInfoKHR executable = {VK_STRUCTURE_TYPE_PIPELINE_EXECUTABLE_INFO_KHR, NULL, pipeline, index};
        puts("executable");
        print_statistics(&executable);
        print_assembly(&executable);
    }
    return 0;
}
