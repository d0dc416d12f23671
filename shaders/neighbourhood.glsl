// The mean of a pixel and those round it. Unfiltered looks are the cheap ones on a software renderer.
vec4 neighbourhood(sampler2D image, vec2 uv) {
    vec2 across = vec2(dFdx(uv.x), 0.0), up = vec2(0.0, dFdy(uv.y));
    vec4 sides = texture2D(image, uv + across) + texture2D(image, uv - across) + texture2D(image, uv + up)
        + texture2D(image, uv - up);
    return 0.24 * texture2D(image, uv) + 0.19 * sides;
}
